### A lesson teaches a game on a practice deal, one kind of move at a time. Its rules are the
### sentences of the rules page. $game and $relative are names of games.

## The offer, under the table, the first time that a player meets a game.

lesson-offer = New to { $game }?
lesson-offer-take = Take a Lesson
lesson-offer-decline = No lesson, thanks
lesson-offer-spoken = New to { $game }? A lesson is on offer under the table.
lesson-offer-region = Offer of a lesson

## The lesson's screen.

lesson-title = Learn { $game }
lesson-practice = Practice deal: nothing here counts
# $step and $steps are numbers.
lesson-progress = Step { $step } of { $steps }
lesson-start-title = The goal and the piles
# $count is how many moves the player will be asked to make.
lesson-length =
    { $count ->
        [one] You will make one move.
       *[other] You will make { SPELL($count) } moves, one of each kind.
    }
lesson-relative-title = If you know { $relative }
# $count differences are listed under it.
lesson-relative =
    { $count ->
        [1] { $game } is played in the same way, with one difference:
       *[other] { $game } is played in the same way, with these differences:
    }
lesson-relative-same = { $game } has much the same rules.
# $trait - A few words, such as "draw three", as one item of a list.
lesson-difference = { CAPITALISE($trait) }
lesson-end-title = You are ready to play
lesson-rest = Also worth knowing:
lesson-end = If you are stuck, Hint suggests a move and says why. Rules can stay open beside the table.

# The heading of a step. $skill is the kind of move:
#   choice      choosing the rank on which the foundations start
#   build       a card onto another of the tableau
#   home        a card to a foundation
#   discard     cards out of the game, as pairs or sets
#   set         three cards or more out of the game at once
#   alone       one card out of a game in which the others leave in pairs
#   bottom      the bottom card of a pile
#   refill      the last card of a pile, which the rules then refill
#   buriedDraw  a card from under others
lesson-skill =
    { $skill ->
        [choice] Choosing the base
        [build] On the tableau
        [home] To the foundations
        [discard] Clearing cards
        [set] A larger set
        [alone] A card on its own
        [bottom] The bottom card
        [group] Several cards at once
        [cell] Into a cell
        [fromCell] Out of a cell
        [reserve] The reserve
        [draw] The stock
        [waste] The waste
        [refill] When a pile runs out
        [space] An empty place
        [takeBack] Back from a foundation
        [buriedDraw] A buried card
        [turnOver] When the stock runs out
       *[redeal] The redeal
    }
# The rule of a step for which the rules page has no sentence. $skill is as above.
lesson-rule =
    { $skill ->
        [set] More than two cards can leave together, if they make a set.
        [alone] A card that needs no partner leaves by itself.
        [bottom] A free card at the bottom of a pile is played like one on top.
        [fromCell] A card can leave its cell whenever it fits somewhere, which makes room for another.
       *[waste] The top card of the waste is played like any other. The card beneath is then free.
    }

## The move that the player is asked to make.

# Above it, where moves have been made for the player since the last step.
lesson-later =
    { $count ->
        [one] One move later…
       *[other] { $count } moves later…
    }
lesson-other-deal = In another deal…
# $move - An instruction, such as "Draw from the stock".
lesson-task = { $move }.
# How it is done.
lesson-gesture =
    { $gesture ->
        [transfer] Drag it there, or click it.
        [group] Take hold of that card, and those on it come along.
        [pair] Click one, then the other.
        [set] Click the cards that are ringed.
        [ends] Click the first of them, then the last.
        [stock] A click on the stock does it.
       *[redeal] Click the place that is ringed.
    }
lesson-other-move = That move is allowed, but this step is about another kind.
lesson-done = Well done.

## Buttons.

lesson-back = Back
lesson-next = Next
# Passes over one step.
lesson-skip = Skip
# Acts the move out again.
lesson-show = Show Again
# In place of the short one, which tells only the differences.
lesson-whole = Whole Lesson
lesson-play = Play

## Labels on the piles, in a lesson and in the picture of the rules. $count is how many piles.

pile-label =
    { $kind ->
        [tableau] Tableau
        [foundation]
            { $count ->
                [one] Foundation
               *[other] Foundations
            }
        [cell]
            { $count ->
                [one] Cell
               *[other] Cells
            }
        [reserve] Reserve
        [waste] Waste
        [discards] Discards
       *[stock] Stock
    }
