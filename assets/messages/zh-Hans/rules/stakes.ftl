stakes-rule = 此游戏用虚拟币计分。每局花费{ $stake }，每收起一张牌返还{ $perCard }，所以收起{ count-cards }才能盈利。
stakes-detail = 虚拟币计分
stakes-trait = 用虚拟币计分
stakes-none-trait = 按分数计分
