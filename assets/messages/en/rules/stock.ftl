stock-facing =
    { $shown ->
        [all] all face up
        [top] with the top card face up
       *[none] face down
    }
stock-set-up = The other { count-cards } form the stock, { stock-facing }.
# For a game that deals no card beforehand.
stock-set-up-whole = The { count-cards } form the stock, { stock-facing }.
# For a game in which their number depends on the deal.
stock-set-up-rest = The remaining cards form the stock, { stock-facing }.
stock-open = Nothing is hidden in the stock: you may read all of it, in order, at any time.

## Using the stock.

stock-to-waste = Turn { count-cards } at a time from the stock onto a face-up pile, the waste.
# $draws - The next three phrases, one for each pass through the stock.
stock-to-waste-by-pass = Turn cards from the stock onto a face-up pile, the waste: { $draws }.
stock-draw-first = { SPELL($cards) } at a time on the first pass
stock-draw-next = { SPELL($cards) } on the next
stock-draw-last = { SPELL($cards) } after that
stock-waste-top = The top card of the waste may be played.
stock-waste-top-only = Only the top card of the waste may be played.
stock-both-tops = The top cards of the stock and the waste are both free, and may even pair with each other.
stock-to-hand = Draw one card at a time from the stock. You must place it before you draw the next.
# $emptyPile - Whether an empty pile is dealt to, is skipped, or forbids the deal.
stock-to-tableau =
    { $emptyPile ->
        [blocks] Whenever you like, deal from the stock: one card goes face up on every tableau pile, while the cards last. You may not deal while any pile is empty.
        [skipped] Whenever you like, deal from the stock: one card goes face up on every tableau pile that is not empty, while the cards last.
        [only] Whenever you like, deal from the stock, while the cards last: one card goes face up on each empty pile, or on every pile if none is empty.
       *[filled] Whenever you like, deal from the stock: one card goes face up on every tableau pile, empty or not, while the cards last.
    }
stock-to-tableau-in-packets = Whenever you like, deal from the stock: { count-cards } go face up on the first pile, then as many on the second, and so on while the cards last.
stock-auto-draw = The next card of the stock is always on show, in your hand. Another is drawn as soon as it has gone.
stock-to-reserve =
    Whenever you like, deal from the stock: { count-cards } { $cards ->
        [one] goes
       *[other] go
    } face up on each reserve pile.
stock-to-foundation = When you cannot play, or prefer not to, turn a card from the stock onto the foundation, whatever its rank, and carry on from there.
stock-to-grid = Whenever you like, use the stock: the cards close up towards the top left, in reading order, and new ones fill the end of the grid. They still close up after the stock has run out.
stock-to-line = Whenever you like, deal a card from the stock to the end of the line.
stock-to-refills = You never turn the stock yourself: it only refills empty piles.

## Going through it again.

stock-one-pass = You go through the stock only once.
stock-turn-over = When the stock runs out, you may turn the waste over, unshuffled, and go through it again.
stock-shuffle =
    { $piles ->
        [reserve] When the stock runs out, you may shuffle the reserve piles together to make a new one.
       *[tableau] When the stock runs out, you may shuffle the tableau piles together to make a new one.
    }
stock-gather =
    { $piles ->
        [reserve] When the stock runs out, you may gather the reserve piles from right to left, unshuffled, to make a new one.
       *[tableau] When the stock runs out, you may gather the tableau piles from right to left, unshuffled, to make a new one.
    }
# $piles (String) - Always "tableau".
stock-gather-and-deal = When the stock runs out, you may gather the piles from left to right, each from its bottom card up. They make a new stock, unshuffled, which is dealt from at once.
stock-gather-from-left =
    { $piles ->
        [reserve] When the stock runs out, you may gather the reserve piles from left to right, unshuffled, to make a new one. The first pile’s bottom card comes first.
       *[tableau] When the stock runs out, you may gather the tableau piles from left to right, unshuffled, to make a new one. The first pile’s bottom card comes first.
    }
stock-passes =
    { $passes ->
        [unlimited] unlimited passes
        [one] { SPELL($passes) } pass
       *[other] { SPELL($passes) } passes
    }
stock-again-unlimited = You may do this as often as you like.
stock-again = You may do this { count-times }, making { stock-passes } in all.

## Summaries and traits. $draw is the next phrase, or several joined by the one after it.

stock-draw = { SPELL($cards) }
stock-draw-then = { $first }, then { $rest }
stock-draw-detail = draw { $draw }
# For a draw that changes from pass to pass.
# $draws (String) - Such as "3-2-1".
stock-draws-detail = draw { $draws }
stock-open-detail = nothing hidden
stock-to-tableau-detail = deal in rows
stock-to-reserve-detail = deal to a reserve

stock-to-waste-trait = a stock and waste
stock-to-hand-trait = each drawn card must be placed
stock-to-tableau-trait = the stock deals onto the piles
stock-to-reserve-trait = the stock deals onto the reserve
stock-to-foundation-trait = the stock turns onto the foundation
stock-to-grid-trait = the stock refills the grid
stock-to-line-trait = the stock extends the line
stock-to-refills-trait = the stock only refills spaces
stock-none-trait = no stock
stock-draw-trait = draw { $draw }
stock-deal-trait = deal { $draw } to a pile
stock-shuffled-passes-trait = { stock-passes }, with a shuffle
stock-empty-pile-blocks-trait = no deal while a pile is empty
stock-empty-pile-skipped-trait = the deal skips empty piles
stock-empty-pile-only-trait = a deal fills only the empty piles
stock-auto-draw-trait = the next card is always on show
stock-empty-pile-filled-trait = you may deal onto empty piles
stock-shown-all-trait = the stock is face up
stock-shown-top-trait = the stock’s top card is in play
stock-shown-none-trait = the stock is face down

## Why a move was refused.

refusal-stock-card = Cards in the stock must be turned before they are played.
refusal-no-stock = This game has no stock.
refusal-stock-used-up = The stock is used up.
refusal-no-passes-left = There are no passes through the stock left.
refusal-hand-is-full = Place the drawn card before you draw another.
refusal-empty-pile-blocks = Fill every empty pile before you deal.
refusal-grid-is-closed-up = There are no gaps to close: remove a pair first.
