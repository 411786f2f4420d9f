standard-rule = 加分方面{ LIST($earnings, type: "unit") }。
standard-rule-with-costs = 加分方面{ LIST($earnings, type: "unit") }。扣分方面{ LIST($costs, type: "unit") }，扣到零分为止。
standard-home = ，每收起一张牌得{ $points }分
standard-from-waste = ，每从废牌堆移一张牌到牌阵得{ $points }分
standard-turned = ，每翻开牌阵中的一张暗牌得{ $points }分
standard-take-back = ，每从收牌区取回一张牌扣{ $points }分
standard-recycle =
    { $free ->
        [0] ，每把废牌堆翻回一次扣{ $points }分
       *[other] ，废牌堆翻回{ SPELL($free) }次之后每再翻一次扣{ $points }分
    }
standard-clock = 若在设置中开启计时计分，每{ $seconds }秒扣{ $cost }分；获胜时若用时超过{ $bonusAfter }秒，另加{ $bonus }除以秒数的奖励分。
countdown-rule =
    起始分为{ $start }分，每完成一组序列加{ $perRun }分。每走一步扣1分{ $deals ->
        [true] ，发牌不扣分。
       *[false] 。
    }撤销会再扣1分，原先那步扣的分不退还。
peaks-rule = 连续出牌即为连击：第一张得{ $first }分，第二张得{ $second }分，第三张得{ $third }分，依此类推。翻牌库不扣分，但会中断连击。清空第一座山峰加{ $firstPeak }分，第二座加{ $secondPeak }分，最后一座加{ $lastPeak }分。
rows-rule = 每次消除得{ $points }分，成对或单张都一样。每清空一行另有加分，从下往上依次为{ LIST($rows, style: "narrow") }分。
strokes-rule = 成绩按杆数计，越低越好。牌阵中每剩一张牌算一杆。如果清空了牌阵，牌库每剩一张牌减一杆，成绩即为负数。
loot-rule = 从牌阵打出的牌按点数计分：{ LIST($values, style: "narrow") }。王牌不得分。
loot-value = { LIST($ranks, type: "disjunction") }得{ $points }分
mine-rule = 收牌堆中的每张牌按点数计分，从A的1分到K的13分。牌阵中每排好一门花色得{ $perSuit }分。
