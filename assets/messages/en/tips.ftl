### Advice on the best-known games. Each tip is a short paragraph of a rules page.

## Tips that several games share.

tip-uncover = Given a choice, make the move that turns up a face-down card, and dig first where most are hidden.
tip-king-ready = Empty a pile only when a king is ready to move in. Until then the space is no use.
tip-keep-level = Send aces and twos home at once, but keep the foundations roughly level: a five that has gone home can no longer hold a four.
tip-packets = Taking one card from the waste changes which of the later cards come up on the next pass. Look through the stock once, then play from its far end first to keep the earlier cards within reach.
tip-same-suit-first = Build in suit whenever you can. If you must mix suits, do it on high cards, and where you can undo it later.
tip-empty-pile = An empty pile is your best tool. Use it to sort mixed runs into suits, and try to have it empty again afterwards.
tip-tidy-first = Do all the tidying you can before you deal, for the new row will cover every run.
tip-dig-hidden = Go for the face-down cards first. Find the card that must move to free one, then work backwards to clear its landing place.
tip-own-suit-block = Look for cards that lie on a lower card of their own suit. Each must be moved aside before that suit can go home.
tip-one-place = Each card has just one card that it can be built on, so you can trace a chain of moves to its end before you begin it.

## Tips for one game, which the id names.

tip-klondike-1 = Every stock card comes round again, so leave it there until it helps you to uncover something.

tip-klondike-turn-three-1 = If you take nothing from the waste, the next pass shows the same cards. With only three passes, take something early in each.
tip-klondike-turn-three-2 = On the last pass, play every card that you can.

tip-klondike-vegas-1 = Most deals cannot be won outright. Once this one looks lost, send home every card that will go: each one pays.
tip-klondike-vegas-2 = You see the stock only once, so take nearly every card that fits, and check the whole table before you turn the next.

tip-klondike-thoughtful-1 = Find the aces and twos before you move, and work out what it takes to free each.
tip-klondike-thoughtful-2 = Beware of a card that lies above both of the cards that it could be built on. It can leave only for a foundation, so its suit must come first.
tip-klondike-thoughtful-3 = Choose the king for a space by the queen and jack that you need to move onto it.

tip-double-klondike-1 = Eight kings compete for nine piles. Give a space to a king that covers hidden cards before one from the waste.
tip-double-klondike-2 = When twin cards could make the same move, play the one on the tableau.

tip-double-klondike-deep-1 = With 81 cards face down, a win is very rare. Count the cards that you turn up, and try to beat your best.
tip-double-klondike-deep-2 = Stock cards are scarce. Bring one down only when it lets you turn a card.
tip-double-klondike-deep-3 = Keep digging in one pile: kings have nowhere to go but home until you make a space.

tip-smokey-1 = Build in suit where you can. A heart on a diamond is legal, but the two cannot then move together.
tip-smokey-2 = Mix suits only on a pile with nothing left to uncover, or when it turns up a card.
tip-smokey-3 = There are only three passes, so be choosy on the first and generous on the last.

tip-trigon-1 = Send cards home as soon as they will go. When building is in suit, nothing else can need them.
tip-trigon-2 = A waste card that fits costs nothing to play, for it must go home before the card that it covers.

tip-whitehorse-1 = Each pile that you empty pulls a card out of the waste, even one that fits nowhere. Join piles when the waste shows a card that is in your way.
tip-whitehorse-2 = A king that drops into a space stays until it goes home, so build on it and keep the other piles moving.

tip-spider-1 = A king can move only to an empty pile, and nothing goes on an ace. Be slow to spend a space on one, or to cover a run with the other.

tip-spider-2-suits-1 = Keep a pile or two as dumping grounds for mixed runs, so that the others stay clean.

tip-spider-1-suit-1 = Move high cards first: an eight onto a nine, then the seven onto the eight, turns up two cards.
tip-spider-1-suit-2 = Empty a short pile early, and use the space to uncover cards elsewhere.

tip-spiderette-1 = The short piles on the left are your quickest way to a space.
tip-spiderette-2 = The last deal is only three cards, on the first three piles. Keep your best runs away from them.

tip-simple-simon-1 = Everything is on show, so plan a way to two empty piles before you touch a card. Start with the short piles on the right.
tip-simple-simon-2 = Finish one suit as early as you can: thirteen fewer cards make room for the rest.

tip-scorpion-1 = Nothing goes on an ace, so a pile that ends in one is stuck until the ace is carried off.
tip-scorpion-2 = A card cannot move onto its own pile. Before you shift a group, check that it will not land above a card that it needs.
tip-scorpion-3 = Keep the three stock cards until nothing else will move.

tip-freecell-1 = Before you move, find the aces and twos and plan how to free them.
tip-freecell-2 = Put a card in a cell only when you can see how it will come out. Every full cell shortens the run that you can move.
tip-freecell-3 = An empty pile is worth more than a cell: it doubles the length of a move.

tip-bakers-game-1 = A card in a cell has few ways out, so fill the cells even more sparingly than in FreeCell.
tip-bakers-game-2 = Empty a pile early, and start it with a high card that others can follow.

tip-eight-off-1 = Eight cells are fewer than they seem. Try to keep three or four empty.
tip-eight-off-2 = Free the lowest cards of each suit first: a card sent home is never missed.

tip-seahaven-towers-1 = You start with only two empty cells. Choose sequences of moves that end with as many empty as they began.
tip-seahaven-towers-2 = Avoid building a long run over a low card: it may take more cells to lift than you have.

tip-penguin-1 = Dig out the beak early, for its suit cannot start without it.
tip-penguin-2 = Runs move whole without using the cells, so join cards into runs whenever that buries nothing you need.
tip-penguin-3 = Note which rank fills a space, and have one ready before you empty a pile.

tip-pyramid-1 = Discard kings as soon as they are free.
tip-pyramid-2 = Prefer a pair that takes both cards from the pyramid, and choose the card that frees the most.
tip-pyramid-3 = Look for a card that covers, or is covered by, most of its possible partners. Save one of the others for it.

tip-monte-carlo-1 = Removing a pair shifts every later card back. Work out where they will land before you close up.
tip-monte-carlo-2 = Cards one, four, five or six places apart in reading order usually touch. Remove pairs that bring others to those distances.
tip-monte-carlo-3 = You need not take every pair. Near the end, one kept in hand can be your only way to shift the grid.

tip-tripeaks-1 = Look for the longest chain before you play its first card.
tip-tripeaks-2 = Between two cards of one rank, take the one that uncovers more.
tip-tripeaks-3 = Work on all three peaks together: the more cards are free, the longer your chains.

tip-golf-1 = Kings can be reached only from queens, and aces only from twos. Count them, and do not waste a queen or a two.
tip-golf-2 = Trace each possible chain before you choose. A chain may double back: five, six, five, four.
tip-golf-3 = Shorten the piles evenly, so that you always have seven cards to choose from.

tip-black-hole-1 = Every card is on show, so find those buried deepest and plan when you will pass their ranks.
tip-black-hole-2 = Do not use up a rank early. With no sixes left, the fives and sevens are cut off from each other that way round.
tip-black-hole-3 = Travelling steadily round the ranks clears the piles more evenly than going to and fro.

tip-yukon-1 = Do not be afraid of untidy piles: a face-up card can move from anywhere.
tip-yukon-2 = Nothing goes on an ace, and cards never come back from the foundations. Clear aces quickly, but keep higher cards while they can still hold something.

tip-russian-solitaire-1 = Notice which card ends the group that you move. It covers the pile, and only one card in the deck can go on it.

tip-australian-patience-1 = Make spaces early, so that kings from the stock have somewhere to go.
tip-australian-patience-2 = There is one pass only. A low card buried in the waste usually loses the game, so prepare a place for it.

tip-forty-thieves-1 = Empty a pile as early as you can. With two or three spaces you can move whole runs card by card.
tip-forty-thieves-2 = Do not build on a pile just because you can: you may bury a low card for good.
tip-forty-thieves-3 = Let high cards go by early on, but fight to keep low ones out of the waste. Late in the game you must work back through it.

tip-forty-and-eight-1 = Spaces win this game. Make one early, and fill it only with a card that you can move again.
tip-forty-and-eight-2 = When twin cards could go home, take the one that uncovers more.
tip-forty-and-eight-3 = Use the first pass to collect low cards and open spaces. Most high cards can wait for the second.

tip-canfield-1 = Play from the reserve whenever you can. Its cards come only one at a time, while the stock comes round again.
tip-canfield-2 = Each pile that you empty takes a reserve card, so join piles at every chance.
tip-canfield-3 = Remember which rank is last: it is the one just below the base rank.

tip-montana-1 = A gap after a king is dead. Before you move a card, look at what lies to its left.
tip-montana-2 = Follow each gap several moves ahead, aiming to open the place where a row needs its next card.
tip-montana-3 = Only cards in order from the start of a row survive a redeal, so get all four twos placed first.

tip-aces-up-1 = Make every discard that you can before you fill a space.
tip-aces-up-2 = An ace never leaves, so it blocks all that lies under it. Move aces into spaces when you can.
tip-aces-up-3 = Otherwise, fill a space with the card whose going uncovers a discard.

tip-clock-1 = No skill can change the result: one deal in thirteen comes out, on average.
tip-clock-2 = The game cannot be won unless at least one of the twelve hours has a king as its bottom card.

tip-accordion-1 = Deal well ahead before you fold. The more cards you can see, the better you can plan.
tip-accordion-2 = Choose a rank whose four cards lie near the end of the line, and keep them uncovered. They can sweep up the rest, and then each other.
tip-accordion-3 = When a pile has two moves, look at the matches that each would make as the line closes up.

tip-calculation-1 = Kings come last on every foundation. Keep one pile for them as long as you can.
tip-calculation-2 = Lay cards on the piles in the reverse of the order that a foundation will want them.
tip-calculation-3 = A card need not go home just because it fits. Another foundation may need that rank more.

tip-bakers-dozen-1 = A pile that is emptied is gone for good, so leave its last card while it can still hold another.
tip-bakers-dozen-2 = Piles that are already in descending order are the safest places to build.

tip-beleaguered-castle-1 = Put everything into emptying one pile. Few games are won without a space.
tip-beleaguered-castle-2 = Keep the foundations level, as low cards are needed to hold still lower ones.
tip-beleaguered-castle-3 = Fill a space with a high card, and build a long run on it.

tip-la-belle-lucie-1 = A card that has been built on cannot move again until the card above it goes home. Get all you need from beneath it first.
tip-la-belle-lucie-2 = Building on a king, or on the last card of a pile, costs little.
tip-la-belle-lucie-3 = Send home every card that you can before a redeal. The shuffle undoes everything else.

tip-cruel-1 = A redeal is not a shuffle: you can work out which cards it will bring to the top.
tip-cruel-2 = Piles to the left of your first change stay as they are. Play on the right first, and keep moves on the left in reserve.
tip-cruel-3 = Redeal after a move or two rather than making every move in sight.

tip-crescent-1 = When a suit’s two foundations meet, you can pass cards between them to reach whichever rank you need.
tip-crescent-2 = A redeal brings each bottom card to the top and covers the present one. Use the top cards first.
tip-crescent-3 = Keep short piles alive as places to build: an empty pile is never filled.

tip-easthaven-1 = Send low cards home before you deal, and avoid leaving them under the new row.

tip-gypsy-1 = Empty a pile early. Any card or run may go there, which lets you clear what each deal drops on your runs.
tip-gypsy-2 = Cards may come back from the foundations, so borrow one when it joins two runs.
