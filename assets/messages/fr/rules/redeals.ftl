redeal-unlimited = Vous pouvez redistribuer autant de fois que vous voulez.
redeal-limited = Vous pouvez redistribuer { count-times }.
redeal-regroup = Les piles sont ramassées de gauche à droite, sans mélange, et reposées par quatre. Les cartes gardent leur ordre : rien ne change à gauche de la première pile qui n’en compte pas quatre.
redeal-shuffle = Les cartes du tableau sont mélangées et reposées par trois.
redeal-rotate = La carte du dessous de chaque pile passe sur le dessus.
redeal-gather = Les piles sont ramassées de droite à gauche, sans mélange, puis redistribuées à tour de rôle, carte par carte.
redeal-restock = Le tableau et la pioche sont mélangés ensemble, et les piles sont regarnies en partant de la gauche, tant qu’il reste des cartes.
redeal-sweeps = Les piles sont ramassées de gauche à droite, chacune en commençant par le dessus, sans mélange. Elles sont redistribuées par allers et retours, dont chacun omet la pile où le précédent a commencé et ne montre que sa première carte. Les cartes restantes vont, face visible et à tour de rôle, sur toutes les piles sauf la première, puis chaque carte du dessus se retourne.
redeal-peel = Les cartes sont reprises une à une, du dessus de la dernière pile au dessous de la première, puis redistribuées à tour de rôle depuis la première pile, sans mélange.

redeal-detail =
    { $count ->
        [unlimited] redistributions à volonté
        [one] une redistribution
       *[other] { SPELL($count) } redistributions
    }
redeal-regroup-trait = { redeal-detail } par quatre, sans mélange
redeal-shuffle-trait = { redeal-detail } avec mélange
redeal-rotate-trait = { redeal-detail } du dessous vers le dessus
redeal-gather-trait = { redeal-detail } sans mélange
redeal-restock-trait = { redeal-detail } en y mêlant la pioche
redeal-sweeps-trait = { redeal-detail } par allers et retours, sans mélange
redeal-peel-trait = { redeal-detail } en ordre inverse
redeal-none-trait = pas de redistribution

refusal-no-redeals = Ce jeu n’a pas de redistribution.
refusal-no-redeals-left = Il ne reste aucune redistribution.
refusal-redeal-changes-nothing = Redistribuer ne changerait rien : déplacez d’abord une carte.
