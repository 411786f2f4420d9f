## Spider and its relatives, whose foundations take only a finished run. $suits is such as
## "in suit", and $order such as "down in suit". A run's $start is "king" where it goes from king
## down to ace, "any" where any rank may start it, and "rank" where $rank must.

whole-runs-goal =
    Clear the table by assembling { $runs ->
        [one] { SPELL($runs) } run
       *[other] { SPELL($runs) } runs
    } { $start ->
        [king] from king down to ace { $suits }.
       *[other] of thirteen cards, going { $order }.
    }
whole-runs-rule =
    Cards never go to the foundations singly. When the top thirteen cards of a pile run { $order } { $start ->
        [king] from king to ace
        [rank] through all thirteen ranks, starting from { FORM($rank, article: "indefinite") }
       *[any] through all thirteen ranks, starting from any of them
    }, they may leave together for a foundation.

whole-runs-gist =
    { $suits ->
        [suit] assemble whole suits
        [alternate] assemble red-and-black runs
       *[other] assemble whole runs
    }
whole-runs-mixed-detail = some go home as runs
# Follows "foundations", in foundations-trait.
whole-runs-kind =
    { $start ->
        [king] for whole runs { $order }
        [rank] for whole runs { $order } from { FORM($rank, article: "indefinite") }
       *[any] for whole runs { $order } from any rank
    }

## Why a move was refused.

refusal-whole-run-only = Only a finished run of thirteen cards can go to a foundation.
