### The files of this folder word the rules, with a file for each mechanism. An id's last part says
### where its message stands:
###   -gist    the first clause of a gallery tile's summary, which has room for 72 characters;
###   -detail  a few words that follow it, if there is room;
###   -trait   a few words on how a related game differs from the one on show.
### These have no capital and no full stop. So have the phrases that are nested in sentences,
### which can be inflected with FORM. All others are whole sentences of a rules page.

# Sentences that stand together.
paragraph = { $first } { $rest }
summary = { CAPITALISE($gist) }.
summary-with-details = { CAPITALISE($gist) }; { $details }.
summary-and-more = { $first }, { $rest }
difference = { CAPITALISE($traits) }.
difference-and-more = { $first }; { $rest }
difference-none = Much the same rules.

## Amounts, for other messages to refer to. They see the variables of the message that does.

count-cards =
    { $cards ->
        [one] { SPELL($cards) } card
       *[other] { SPELL($cards) } cards
    }
count-piles =
    { $piles ->
        [one] { SPELL($piles) } pile
       *[other] { SPELL($piles) } piles
    }
count-rows =
    { $rows ->
        [one] { SPELL($rows) } row
       *[other] { SPELL($rows) } rows
    }
count-foundations =
    { $foundations ->
        [one] { SPELL($foundations) } foundation
       *[other] { SPELL($foundations) } foundations
    }
count-times =
    { $times ->
        [1] once
        [2] twice
       *[other] { SPELL($times) } times
    }
the-foundations =
    { $foundations ->
        [1] the foundation
       *[other] the foundations
    }
