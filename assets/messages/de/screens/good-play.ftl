good-play-about = Gut gespielt: etwa { $percent } % Siege
good-play-band =
    { $band ->
        [nearly-always] Gut gespielt: fast immer Sieg
        [usually] Gut gespielt: meist ein Sieg
       *[even] Gut gespielt: halbe-halbe
        [seldom] Gut gespielt: manchmal Sieg
        [rarely] Gut gespielt: selten ein Sieg
    }
good-play-length = { $moves } Züge
good-play-decider =
    { $decider ->
        [skill] Eher Können
       *[both] Können & Glück
        [luck] Eher Glück
    }
good-play-heading =
    { $hasHouseRules ->
        [true] Was dich erwartet, ohne Hausregeln
       *[false] Was dich erwartet
    }
good-play-account =
    Geschätzt nach { $deals ->
        [one] einer Partie
       *[other] { $deals } Partien
    } ohne Rücknahme und ohne Blick auf verdeckte Karten: Der wahre Anteil liegt wahrscheinlich zwischen { $least } % und { $most } %.
