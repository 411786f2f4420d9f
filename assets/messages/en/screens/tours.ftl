tour-name =
    { $tour ->
       *[klondike] The Klondike Trail
        [golf] Up and Down
        [cells] From Cell to Cell
        [pairs] Two by Two
        [spider] Into the Web
        [yukon] The Far North
    }
tour-about =
    { $tour ->
       *[klondike] One layout, and an ever meaner stock.
        [golf] Quick games of one rank up or down.
        [cells] Every card in sight, and a little room to think.
        [pairs] Clear the table a pair at a time.
        [spider] From one suit to all four.
        [yukon] No stock, and any face-up card moves.
    }

# What is new in a game, to someone who has played the one before it. A tile shows about 70 letters.
tour-stop =
    { $game ->
       *[klondike] Start here: draw one card at a time, as often as you like.
        [klondike-draw-3] Now draw three at a time, so that most cards are out of reach.
        [klondike-turn-three] The same, but with only three passes through the stock.
        [klondike-vegas] One card at a time, one pass only, and play money at stake.
        [tripeaks] Start here: clear three peaks, one rank up or down at a time.
        [relaxed-golf] Now seven columns, with every card in them face up.
        [golf] The same, but a run can’t turn the corner from king to ace.
        [black-hole] No stock at all: the whole deck must go in a single run.
        [freecell] Start here: four free cells, and nearly every deal can be won.
        [bakers-game] The same layout, but you must build in suit.
        [eight-off] Eight cells make up for it, but only a king fills a space.
        [seahaven-towers] Back to four cells, with ten shorter piles.
        [relaxed-pyramid] Start here: pair cards that make 13 until the pyramid is gone.
        [pyramid] Now the stock must be cleared as well.
        [monte-carlo] Pair equal ranks that touch, in a grid that closes up.
        [nestor] Equal ranks again, from the ends of eight open columns.
        [spider-1-suit] Start here: build eight runs from king to ace, all in spades.
        [spider-2-suits] Add hearts. Only a run in one suit moves together.
        [relaxed-spider] All four suits, though you may deal with a column empty.
        [spider] The real thing: fill every space before you deal.
        [moosehide] Start here: build down on any suit but the card’s own.
        [yukon] Now the colours must alternate.
        [alaska] Build in suit, but either up or down.
        [russian-solitaire] In suit and only downwards. Few deals can be won.
    }
