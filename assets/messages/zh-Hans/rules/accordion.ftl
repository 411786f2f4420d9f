accordion-rule = 一张或一叠牌可以移到它前面第一叠或第三叠上，只要两者的顶牌花色或点数相同。
accordion-whole-piles = 牌叠总是整叠移动，只看顶牌。移动后，整排自动合拢。
accordion-gist = 按花色或点数把一排牌并成一叠
goal-one-pile = 把整副牌并成一叠。
goal-one-pile-trait = 只剩一叠即获胜
score-one-pile = 每合并一次
refusal-accordion-reach = 只能移到前面第一叠或第三叠上。
refusal-accordion-match = 两张顶牌的花色或点数必须相同。
