settings-looks = Tisch und Karten
settings-looks-picture = Karten und Tisch wie eingestellt
settings-felt = Tisch
settings-felt-green = Grün
settings-felt-blue = Blau
settings-felt-wine = Weinrot
settings-felt-slate = Schiefer
settings-felt-sand = Sand
settings-felt-walnut = Nussbaum
settings-felt-leather = Leder
settings-felt-linen = Leinen
settings-felt-damask = Damast
settings-felt-midnight = Mitternacht
settings-felt-own = Mein Bild
settings-back = Rückseite
settings-back-navy = Marine
settings-back-crimson = Karmin
settings-back-forest = Tanne
settings-back-plum = Pflaume
settings-back-ink = Tinte
settings-back-deco = Art déco
settings-back-engraved = Gravur
settings-back-stars = Sterne
settings-back-tartan = Tartan
settings-back-tiles = Kacheln
settings-back-blocks = Formen
settings-back-waves = Wellen
settings-back-orchard = Orangenhain
settings-back-own = Mein Bild
settings-faces = Vorderseite
settings-faces-classic = Klassisch
settings-faces-modern = Modern
settings-faces-large-print = Großdruck
settings-four-colours = Vierfarbiges Blatt
settings-four-colours-help = Kreuz blau, Karo orange: weiter zwei dunkle und zwei warme Farben.
settings-letters = Buchstaben auf den Karten
settings-dim = Blockierte Karten abdunkeln
settings-dim-help = Solange andere sie festhalten.
settings-dim-never = Nie
settings-dim-spider = Bei Spider
settings-dim-always = Immer
settings-high-contrast = Dein System verlangt hohen Kontrast, daher ist jeder Tisch einfarbig.
settings-matched = Abgestimmte Designs
settings-matched-club = Club
settings-matched-library = Bibliothek
settings-matched-cabin = Hütte
settings-matched-salon = Salon
settings-matched-studio = Atelier
settings-matched-observatory = Sternwarte
picture-choose =
    { $use ->
        [back] Bild für Rückseite …
       *[table] Bild für Tisch …
    }
picture-remove =
    { $use ->
        [back] Mein Bild für die Rückseite entfernen
       *[table] Mein Bild für den Tisch entfernen
    }
picture-help = JPEG, PNG oder WebP, bis { $megabytes } MB. Wird mitgesichert.
picture-too-large = { $name } ist größer als { $megabytes } MB. Wähle ein kleineres Bild.
picture-too-fine = { $name } hat mehr als { $megapixels } Megapixel. Wähle ein kleineres Bild.
picture-unknown = { $name } lässt sich nicht als Bild lesen. Wähle eine JPEG-, PNG- oder WebP-Datei.
picture-damaged = { $name } ist unvollständig oder beschädigt. Wähle eine andere Kopie.
picture-no-webp = Dieser Browser kann kein Bild für Baize speichern. Wähle es in Chrome, Edge oder Firefox.
