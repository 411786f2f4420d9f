waits-subject =
    { $moves ->
        [cells] Une cellule accepte une carte
        [pocket] La poche s’ouvre
        [discards] Les cartes peuvent être retirées
        [tableau] Les cartes du tableau peuvent monter
       *[home] Les cartes peuvent monter
    }
waits-rule =
    { $until ->
        [round-ends] Les cartes que vous posez sur le tableau se comptent par tours de { SPELL($round) } ; celles qui montent directement ne comptent pas. { waits-subject } seulement entre deux tours, ou une fois la pioche épuisée.
        [tableau-full] { waits-subject } seulement quand toutes les cases sont remplies, et jusqu’à ce que vous piochiez de nouveau. Vous ne pouvez pas piocher sans case vide. Une fois la dernière carte placée, il n’y a plus à attendre.
        [all-placed] { waits-subject } seulement une fois toutes les cartes de la pioche placées.
       *[stock-empty] { waits-subject } seulement une fois la pioche vide.
    }

waits-detail =
    { $until ->
        [round-ends] tours de { SPELL($round) }
        [tableau-full] tout remplir d’abord
        [all-placed] tout placer d’abord
       *[stock-empty] vider la pioche d’abord
    }
waits-trait =
    { $moves ->
        [cells] les cellules s’ouvrent
        [pocket] la poche s’ouvre
        [discards] les cartes se retirent
        [tableau] les cartes du tableau montent
       *[home] les cartes montent
    } seulement { $until ->
        [round-ends] entre des tours de { SPELL($round) }
        [tableau-full] une fois le tableau plein
        [all-placed] une fois tout placé
       *[stock-empty] une fois la pioche vide
    }
waits-none-trait = aucun coup ne doit attendre

place-opens-later = Ensuite
prompt-open =
    { $until ->
        [round-ends] { waits-subject }, jusqu’à ce que vous en posiez une autre sur une pile.
       *[tableau-full] { waits-subject }, jusqu’à ce que vous piochiez de nouveau.
    }
prompt-round =
    { waits-subject } dès que vous en aurez placé { $count ->
        [one] une de plus
       *[other] { $count } de plus
    }.

refusal-not-yet =
    { $until ->
        [tableau-full] { waits-subject } seulement quand toutes les cases sont remplies.
        [all-placed] { waits-subject } seulement une fois toute la pioche placée.
       *[stock-empty] { waits-subject } seulement une fois la pioche vide.
    }
refusal-round-not-over =
    { waits-subject } seulement entre deux tours : placez encore { $count ->
        [one] une carte
       *[other] { $count } cartes
    }.
refusal-tableau-is-full = Il n’y a plus de place pour une carte : retirez-en d’abord.
