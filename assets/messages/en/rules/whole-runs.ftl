## Spider and its relatives, whose foundations take only a finished run.
## $suits is such as "in suit", $order such as "down in suit", and $fromKing false where a run may
## start from any rank.

whole-runs-goal =
    Clear the table by assembling { $runs ->
        [one] { SPELL($runs) } run
       *[other] { SPELL($runs) } runs
    } { $fromKing ->
        [true] from king down to ace { $suits }.
       *[false] of thirteen cards, going down { $suits }.
    }
whole-runs-rule =
    Cards never go to the foundations singly. When the top thirteen cards of a pile run { $order } { $fromKing ->
        [true] from king to ace
       *[false] through all thirteen ranks, starting from any of them
    }, they may leave together for a foundation.

whole-runs-suits-gist = assemble whole suits
whole-runs-mixed-gist = assemble red-and-black runs
# Follows "foundations", in foundations-trait.
whole-runs-kind =
    { $fromKing ->
        [true] for whole runs { $order }
       *[false] for whole runs { $order } from any rank
    }

## Why a move was refused.

refusal-whole-run-only = Only a finished run of thirteen cards can go to a foundation.
