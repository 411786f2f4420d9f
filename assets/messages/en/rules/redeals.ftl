redeal-unlimited = You may redeal as often as you like.
redeal-limited = You may redeal { count-times }.
redeal-regroup = The piles are gathered from left to right, without shuffling, and laid out again in fours. Cards keep their order, so nothing changes to the left of the first pile that does not hold four.
redeal-shuffle = The tableau cards are shuffled and laid out again in threes.
redeal-rotate = The bottom card of every pile moves to its top.
redeal-gather = The piles are gathered from right to left, without shuffling, and dealt round again one card at a time.
redeal-restock = The tableau and the stock are shuffled together, and the piles are refilled from the left while the cards last.
redeal-sweeps = The piles are gathered from left to right, each from its top card down, without shuffling. They are dealt in sweeps to and fro, each of which leaves out the pile where the last one began, and only the first card of a sweep lies face up. Any cards left over go face up on every pile but the first, round and round, and then each top card turns up.
redeal-peel = The cards are taken off one by one, from the top of the last pile to the bottom of the first, and dealt round again from the first pile without shuffling.

redeal-detail =
    { $count ->
        [unlimited] unlimited redeals
        [one] { SPELL($count) } redeal
       *[other] { SPELL($count) } redeals
    }
redeal-regroup-trait = { redeal-detail } in fours, unshuffled
redeal-shuffle-trait = { redeal-detail } with a shuffle
redeal-rotate-trait = { redeal-detail } from bottom to top
redeal-gather-trait = { redeal-detail } without a shuffle
redeal-restock-trait = { redeal-detail } with the stock shuffled in
redeal-sweeps-trait = { redeal-detail } in sweeps, unshuffled
redeal-peel-trait = { redeal-detail } in reverse order
redeal-none-trait = no redeals

## Why a move was refused.

refusal-no-redeals = This game has no redeals.
refusal-no-redeals-left = There are no redeals left.
refusal-redeal-changes-nothing = A redeal would change nothing: move a card first.
