stock-facing =
    { $shown ->
        [all] face visible
        [top] dont la carte du dessus est visible
       *[none] face cachée
    }
stock-set-up =
    { $cards ->
        [1] La carte restante forme la pioche, { stock-facing }.
       *[other] Les { count-cards } restantes forment la pioche, { stock-facing }.
    }
stock-set-up-whole = Les { count-cards } forment la pioche, { stock-facing }.
stock-set-up-rest = Les cartes restantes forment la pioche, { stock-facing }.
stock-open = Rien n’est caché dans la pioche : vous pouvez la lire en entier, dans l’ordre, à tout moment.

stock-to-waste = Piochez { count-cards } à la fois, à retourner sur une pile face visible, la défausse.
stock-to-waste-by-pass = Retournez les cartes de la pioche sur une pile face visible, la défausse : { $draws }.
stock-draw-first = { SPELL($cards) } à la fois au premier passage
stock-draw-next = { SPELL($cards) } au suivant
stock-draw-last = { SPELL($cards) } ensuite
stock-waste-top = La carte du dessus de la défausse est jouable.
stock-waste-top-only = Seule la carte du dessus de la défausse est jouable.
stock-both-tops = Les cartes du dessus de la pioche et de la défausse sont toutes deux libres, et peuvent même faire paire.
stock-to-hand = Piochez une carte à la fois. Vous devez la placer avant de piocher la suivante.
stock-to-tableau =
    { $emptyPile ->
        [blocks] Quand vous voulez, distribuez depuis la pioche : chaque pile du tableau reçoit une carte visible, tant qu’il en reste. Vous ne pouvez pas distribuer si une pile est vide.
        [skipped] Quand vous voulez, distribuez depuis la pioche : chaque pile non vide du tableau reçoit une carte visible, tant qu’il en reste.
        [only] Quand vous voulez, distribuez depuis la pioche, tant qu’il reste des cartes : chaque pile vide en reçoit une, face visible, ou toutes les piles si aucune n’est vide.
       *[filled] Quand vous voulez, distribuez depuis la pioche : chaque pile du tableau, vide ou non, reçoit une carte visible, tant qu’il en reste.
    }
stock-to-tableau-in-packets = Quand vous voulez, distribuez depuis la pioche : la première pile reçoit { count-cards } face visible, la deuxième autant, et ainsi de suite tant qu’il en reste.
stock-auto-draw = La prochaine carte de la pioche est toujours visible, dans votre main. Dès qu’elle part, une autre la remplace.
stock-to-reserve = Quand vous voulez, distribuez depuis la pioche : chaque pile de la réserve reçoit { count-cards } face visible.
stock-to-foundation = Quand vous ne pouvez ou ne voulez pas jouer, retournez une carte de la pioche sur la fondation, quelle que soit sa valeur, et repartez de là.
stock-to-grid = Quand vous voulez, utilisez la pioche : les cartes se resserrent vers le coin supérieur gauche, dans l’ordre de lecture, et de nouvelles complètent la grille. Elles se resserrent encore une fois la pioche épuisée.
stock-to-line = Quand vous voulez, distribuez une carte de la pioche au bout de la ligne.
stock-to-refills = Vous ne piochez jamais vous-même : la pioche ne sert qu’à regarnir les piles vides.

stock-one-pass = Vous ne parcourez la pioche qu’une fois.
stock-turn-over = Quand la pioche est épuisée, vous pouvez retourner la défausse, sans la mélanger, et la parcourir de nouveau.
stock-gathered-piles =
    { $piles ->
        [reserve] les piles de la réserve
       *[tableau] les piles du tableau
    }
stock-shuffle = Quand la pioche est épuisée, vous pouvez mélanger { stock-gathered-piles } pour en former une nouvelle.
stock-gather = Quand la pioche est épuisée, vous pouvez ramasser { stock-gathered-piles } de droite à gauche, sans les mélanger, pour en former une nouvelle.
stock-gather-and-deal = Quand la pioche est épuisée, vous pouvez ramasser les piles de gauche à droite, chacune en commençant par le dessous. Elles forment, sans mélange, une nouvelle pioche, dont la distribution commence aussitôt.
stock-gather-from-left = Quand la pioche est épuisée, vous pouvez ramasser { stock-gathered-piles } de gauche à droite, sans les mélanger, pour en former une nouvelle. La carte du dessous de la première pile sort en premier.
stock-passes =
    { $passes ->
        [unlimited] passages illimités
        [one] un passage
       *[other] { SPELL($passes) } passages
    }
stock-again-unlimited = Vous pouvez le faire autant de fois que vous voulez.
stock-again = Vous pouvez le faire { count-times }, soit { stock-passes } en tout.

stock-draw = { $cards }
stock-draw-then = { $first }, puis { $rest }
stock-draw-detail = pioche par { $draw }
stock-draws-detail = pioche par { $draws }
stock-open-detail = rien de caché
stock-to-tableau-detail = pioche en rangées
stock-to-reserve-detail = pioche sur la réserve

stock-to-waste-trait = une pioche et une défausse
stock-to-hand-trait = chaque carte piochée doit être placée
stock-to-tableau-trait = la pioche se distribue sur les piles
stock-to-reserve-trait = la pioche se distribue sur la réserve
stock-to-foundation-trait = la pioche se retourne sur la fondation
stock-to-grid-trait = la pioche regarnit la grille
stock-to-line-trait = la pioche prolonge la ligne
stock-to-refills-trait = la pioche ne fait que regarnir les piles vides
stock-none-trait = pas de pioche
stock-draw-trait = pioche par { $draw }
stock-deal-trait = distribution de { $draw } par pile
stock-shuffled-passes-trait = { stock-passes }, avec mélange
stock-empty-pile-blocks-trait = pas de distribution si une pile est vide
stock-empty-pile-skipped-trait = la distribution saute les piles vides
stock-empty-pile-only-trait = la distribution ne remplit que les piles vides
stock-auto-draw-trait = la prochaine carte est toujours visible
stock-empty-pile-filled-trait = on peut distribuer sur des piles vides
stock-shown-all-trait = la pioche est face visible
stock-shown-top-trait = la carte du dessus de la pioche est en jeu
stock-shown-none-trait = la pioche est face cachée

refusal-stock-card = Les cartes de la pioche doivent être retournées avant d’être jouées.
refusal-no-stock = Ce jeu n’a pas de pioche.
refusal-stock-used-up = La pioche est épuisée.
refusal-no-passes-left = Il ne reste aucun passage de la pioche.
refusal-hand-is-full = Placez la carte piochée avant d’en tirer une autre.
refusal-empty-pile-blocks = Remplissez toutes les piles vides avant de distribuer.
refusal-grid-is-closed-up = Il n’y a aucun trou à combler : retirez d’abord une paire.
