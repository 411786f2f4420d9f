## The review of a game, in which each move is judged by the chance of winning.
## $number - A move's number, from 1. $percent, $from and $to - Chances, from 0 to 100.

review-title = Review
review-impossible = This game cannot be reviewed
review-no-moves = No move has been made yet.
review-not-open = That review is no longer open. Close it and open it again.
review-no-mistake-there = The review has marked no mistake at that move.
review-counts-as-hint = You are still playing this deal. If you go on with it, the review counts as one hint.
# In a hard challenge.
review-judged-by-win = This goal takes most of a win, so the moves are judged by the chance of winning the whole game.

## The verdict: a headline, and under some a detail.

review-won = You won.
# $lucky (Boolean) - Whether the cards fell much better than they usually do.
review-won-detail =
    { $mistakes ->
        [0]
            { $lucky ->
                [true] The review found no mistake, and the cards were kind.
               *[false] The review found no mistake.
            }
        [one] One move made it riskier than it had to be.
       *[other] { $mistakes } moves made it riskier than it had to be.
    }
# Under "This deal could not be won, however it was played."
review-unwinnable-detail = The chart shows your chances as they looked from the cards that you had seen.
review-lost-at = The game was lost at move { $number }.
review-costliest = Move { $number } cost you the most.
review-slips = There was no big mistake, but move { $number } was a slip.
# $first and $last - Numbers of moves.
review-lost-within = The game was lost in moves { $first } to { $last }.
review-lost-within-detail = The solver could not tell which of them did it.
review-won-until = The game could still be won before move { $number }.
review-won-until-detail = The solver could not decide what came after.
# $move - As in move-to-card.
review-better-was = You would have done better by { FORM($move, form: "deed") }.
review-still-winnable = The game could still be won where you stopped.
review-still-a-chance = You still had a chance of about { $percent }% where you stopped.
review-unlucky = Nothing that you could see would have saved it.
review-unlucky-detail = On the cards that you had seen, no other move was clearly better.
review-fair-guess = Move { $number } lost the game, but it was a fair guess.
review-beyond-judging = The review found no clear mistake.
review-beyond-judging-detail = It saw too little chance of a win at any point to tell good moves from bad.
review-undecided-detail = The solver could not decide some of the positions, so it may have missed a mistake.
# Until there is a verdict.
review-pending = Taking a first look…
# Over a verdict that the rest of the review may change.
review-provisional = Verdict so far
review-changed = A closer look has changed the first verdict.
# The same verdicts in a quick challenge, which is judged by its goal.
review-goal-lost-at = The goal was lost at move { $number }.
review-goal-lost-within = The goal was lost in moves { $first } to { $last }.
review-goal-won-until = The goal could still be met before move { $number }.
review-goal-still-winnable = The goal could still be met where you stopped.

## Beside the table.

review-progress =
    { $total ->
        [one] { $done } of { $total } move judged
       *[other] { $done } of { $total } moves judged
    }
# In its place, during the last and longest searches.
review-proving = Searching for the turning point…
review-stop = Stop
review-continue = Continue
review-accuracy = Accuracy
review-accuracy-meaning = How much of your chance of winning your own choices kept. A game without a mistake has 100%.
review-chart = Chance of winning
review-goal-chart = Chance of the goal
# Beside review-chart, where every card is known and yet the solver could not decide.
review-chance-unproven = About { $percent }%, unproven
# Names for screen readers.
review-here = This move
review-moments = Mistakes and luck
# A slip is a small mistake, and a blunder a bad one.
review-moment =
    { $kind ->
        [lucky] Good luck at move { $number }
        [unlucky] Bad luck at move { $number }
        [slip] Slip at move { $number }
        [blunder] Blunder at move { $number }
       *[mistake] Mistake at move { $number }
    }
# How far the chance moved, in percentage points.
review-change =
    { $rises ->
        [true] +{ $points }%
       *[false] −{ $points }%
    }
# Heads the move that was made, by who chose it.
review-made =
    { $origin ->
        [automatic] Auto-move
        [hinted] Hinted move
        [solver] The solver's move
        [player] Your move
       *[unknown] The move made
    }
# Heads the move that would have been better.
review-better = Better
# In place of a chance, beside a move that is proven to keep a win or to lose.
review-outcome =
    { $wins ->
        [true] Wins
       *[false] Loses
    }
review-goal-outcome =
    { $wins ->
        [true] Succeeds
       *[false] Fails
    }
# $card - A card's name.
review-luck-of-card =
    { $kind ->
        [lucky] The { $card } was a lucky card. It raised your chance from { $from }% to { $to }%.
       *[unlucky] The { $card } was an unlucky card. It cut your chance from { $from }% to { $to }%.
    }
review-luck-of-cards =
    { $kind ->
        [lucky] The cards fell well. They raised your chance from { $from }% to { $to }%.
       *[unlucky] The cards fell badly. They cut your chance from { $from }% to { $to }%.
    }
review-before-move = Before move <b>{ $number }</b>
review-try-again = Try Again
review-try-move = Try move { $number } again
review-play-from-here = Play From Here

## Playing on from a move of the review.

practice-leave = Back to Review
practice-start-again = Start Over
practice-not-recorded = This is practice. Nothing here is saved or counted.
practice-stage =
    { $stage ->
        [looking] Find a better move than the one marked with a cross.
        [judging] Weighing your move…
        [found] Yes, that move keeps your chances. Play on if you like.
        [missed] That move gives away chances too.
        [same] That is the move that you made in the game.
        [unsure] The solver cannot tell whether that move is better.
        [won] You won it this time.
       *[playing] Playing from move { $number }.
    }

## In Statistics. $percent - An average accuracy, from 0 to 100.

accuracy-whole =
    { $games ->
        [one] { $percent }% in { $games } reviewed game
       *[other] { $percent }% on average in { $games } reviewed games
    }
# $games is more than $latest, which is 10.
accuracy-with-latest = { $percent }% on average in { $games } reviewed games, and { $latestPercent }% in the last { $latest }
# One point of the chart, which may stand for several games in a row.
accuracy-point =
    { $games ->
        [one] { $date }: { $percent }%
       *[other] { $games } games from { $date }: { $percent }%
    }
