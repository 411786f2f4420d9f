## Montana and its relatives. $rank is the rank that starts a row.

gaps-goal = Arrange each row as one suit in order, from { $rank } on the left to king.
gaps-rule = A gap takes the card that follows its left-hand neighbour in the same suit: the gap after the five of clubs takes the six of clubs. That card may come from anywhere, and leaves a new gap behind it.
gaps-row-start = A gap at the start of a row takes { FORM($rank, article: "indefinite") } of any suit. A gap after a king, or after another gap, takes nothing.

gaps-gist = slide cards into gaps to order the suits
gaps-row-start-trait = rows start with { FORM($rank, form: "plural") }
