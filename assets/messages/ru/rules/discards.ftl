pairs-by-sum = с суммой { $sum }
pairs-by-rank = одного ранга
pairs-by-near-rank = одного или соседних рангов
pairs-by-suit = одной масти
pairs-goal = Снимите все карты парами.
pairs-goal-tableau = Очистите поле, снимая карты парами. Карты в других местах не важны.
pairs-rule =
    { $reach ->
        [touching] Снимайте любые две свободные карты { $match }, если они соприкасаются сторонами или углами.
        [line] Снимайте любые две карты { $match } в одном ряду или столбце, на любом расстоянии.
       *[any] Снимайте любые две свободные карты { $match }.
    }
pairs-ace-value = Туз считается за 1.
pairs-values = Туз считается за 1, валет за 11, дама за 12, король за 13.
pairs-values-and-single = Туз считается за 1, валет за 11, дама за 12, король за 13, поэтому { $rank } снимается без пары.
pairs-gist =
    { $clears ->
        [peaks] разберите три вершины: пары
        [pyramid] разберите пирамиду: пары
        [pyramids] разберите пирамиды: пары
       *[none] снимайте пары
    } { $reach ->
        [touching] соседних карт { $match }
        [line] { $match } в рядах и столбцах
       *[any] { $match }
    }
pairs-stock-stays-detail = колода не в счёт
pairs-trait =
    { $reach ->
        [touching] пары соседних карт { $match }
        [line] пары { $match } в ряду или столбце
       *[any] пары { $match }
    }
outranked-rule = Снимайте верхнюю карту стопки, если наверху другой лежит старшая карта той же масти. Туз старше всех.
outranked-gist = снимайте младшие карты масти, чтобы остались тузы
outranked-trait = снимаются младшие карты масти
goal-aces-left =
    Снимите все карты, кроме { SPELL($aces, case: "gen") } { $aces ->
        [one] туза
       *[other] тузов
    }.
goal-aces-left-trait = для победы должны остаться одни тузы
score-aces-left = каждую снятую карту
goal-few-left = Снимите все карты, оставив не больше { SPELL($cards, gender: "feminine", case: "gen") }.
goal-few-left-trait = несколько карт можно оставить
score-few-left = каждую снятую карту
refusal-stays-discarded = Снятые карты не возвращаются.
refusal-no-pairs = В этом пасьянсе карты не снимают парами.
refusal-not-a-pair =
    Нужна пара { $by ->
        [sum] с суммой { $sum }
        [near-rank] одного или соседних рангов
        [suit] одной масти
       *[rank] одного ранга
    }.
refusal-needs-a-partner =
    Карты снимаются парами { $by ->
        [sum] с суммой { $sum }
        [near-rank] одного или соседних рангов
        [suit] одной масти
       *[rank] одного ранга
    }.
refusal-not-touching = Карты должны соприкасаться сторонами или углами.
refusal-not-in-one-line = Карты должны лежать в одном ряду или столбце.
refusal-not-outranked = Карта снимается, только пока видна старшая той же масти. Туз старше всех.
only-cover-rule = Карту можно снять и в паре с лежащей на ней свободной картой, если больше её ничто не накрывает.
only-cover-trait = карта снимается с единственной накрывающей
only-cover-strict-trait = накрытая карта не снимается
