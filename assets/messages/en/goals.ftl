## The goals of the quick and hard daily challenges. "Home" is on a foundation.

challenge-tier =
    { $tier ->
        [quick] Quick
        [hard] Hard
       *[main] Main
    }
challenge-tier-long =
    { $tier ->
        [quick] Quick challenge
       *[hard] Hard challenge
    }
# A button that leads to another of the day's challenges.
challenge-play =
    { $tier ->
        [quick] Quick Challenge
        [hard] Hard Challenge
       *[main] Main Challenge
    }
# One of the cards in challenge-goal-cards.
challenge-named-card = the { $card }
# $cards - A list of challenge-named-card.
challenge-goal-cards = Send { LIST($cards) } home
challenge-goal-rank = Send all four { FORM($rank, form: "plural") } home
challenge-goal-free = Uncover the { $card }
challenge-goal-score = Score { $score } points
# $cards - Seven or more.
challenge-goal-run = Play { $cards } cards in a row without drawing
# $cards - Five or more.
challenge-goal-moves = Get { $cards } cards home within { $moves } moves
challenge-goal-win-moves = Win within { $moves } moves
challenge-goal-passes =
    { $passes ->
        [1] Get { $cards } cards home in one pass through the stock
       *[other] Get { $cards } cards home within { $passes } passes through the stock
    }
challenge-goal-win = Win the game

## How far the player has come.

challenge-progress-home = { $done } of { $needed } home
# $left - The cards that still lie on the one to be uncovered.
challenge-progress-free =
    { $left ->
        [0] Uncovered
        [one] { $left } card on it
       *[other] { $left } cards on it
    }
challenge-progress-score = { $done } of { $needed } points
challenge-progress-run = { $done } of { $needed } in a row
challenge-progress-moves =
    { $left ->
        [one] { $left } move left
       *[other] { $left } moves left
    }

## On the table.

challenge-goal-region = Goal
# For screen readers. $goal is one of challenge-goal-*.
challenge-goal-spoken = Your goal: { $goal }.
# For screen readers. $progress is one of challenge-progress-*.
challenge-progress-spoken = { $progress }.
challenge-met = Goal reached
challenge-met-spoken = You have reached the goal.
challenge-is-met = The goal has been reached.
challenge-lost-mark = Out of reach
challenge-lost = The goal can no longer be met.
challenge-lost-why =
    { $why ->
        [moves] Too few moves are left.
        [passes] The stock has been turned over too often.
       *[other] It can be met from the start.
    }
challenge-no-solver = The solver plays only to win, and this challenge has a goal of its own.
