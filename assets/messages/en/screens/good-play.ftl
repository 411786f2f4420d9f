## What a player can expect of a game, for its tile and its rules page. Each is one short line.
## "Good play" is that of someone who sees no hidden card and never undoes.

good-play-about = Good play wins about { $percent }%
good-play-band =
    { $band ->
        [nearly-always] Good play nearly always wins
        [usually] Good play usually wins
       *[even] Good play wins about half
        [seldom] Good play sometimes wins
        [rarely] Good play rarely wins
    }
# The length of a typical win, a multiple of ten. It shares a line with the next.
good-play-length = { $moves } moves
# What decides whether a deal is won.
good-play-decider =
    { $decider ->
        [skill] Mostly skill
       *[both] Skill and luck
        [luck] Mostly luck
    }

## On the rules page.

good-play-heading =
    { $hasHouseRules ->
        [true] What to expect, without house rules
       *[false] What to expect
    }
good-play-account =
    { $deals ->
        [one] Judged from one deal, played with no undo and no sight of hidden cards: the true share is likely between { $least }% and { $most }%.
       *[other] Judged from { $deals } deals, played with no undo and no sight of hidden cards: the true share is likely between { $least }% and { $most }%.
    }
