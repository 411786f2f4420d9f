accordion-rule = A card or pile may move onto the one just before it in the line, or the one three places before it, if their top cards share a suit or a rank.
accordion-whole-piles = A pile always moves whole, and only its top card counts. The line then closes up.

accordion-gist = fold a line of cards into one pile, matching suit or rank
