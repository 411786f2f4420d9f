## A set is always nominative.

set-sum = две карты с суммой { $sum }
set-alike = { count-cards } одного ранга
set-run = { count-cards } подряд по рангу
set-of-rank =
    { $cards ->
        [1] { $rank }
        [few]
            { ATTRIBUTE($rank, "gender") ->
                [feminine] { SPELL($cards, gender: "feminine") }
               *[masculine] { SPELL($cards) }
            } { FORM($rank, case: "gen") }
       *[other] { SPELL($cards) } { FORM($rank, form: "plural", case: "gen") }
    }
set-of-ranks = { $ranks }
set-one = { $rank }
set-every = { FORM($rank, form: "plural") }
set-with-suits =
    { $cards } { $suits ->
        [same] одной масти
       *[different] разных мастей
    }
sets-or = { $first }, либо { $rest }
sets-any-of = { LIST($sets, type: "disjunction") }
sets-goal = Снимите все карты.
sets-goal-tableau = Очистите поле. Карты в других местах не важны.
sets-rule = Свободные карты снимаются наборами: { $sets }.
sets-values = Туз считается за 1, а валеты, дамы и короли в суммах не участвуют.
sets-runs-wrap = Масть не важна, а туз идёт и после короля, и перед двойкой.
sets-stranded = { CAPITALISE($ranks) } не снимаются.
sets-dig =
    Верхняя карта каждой стопки свободна. Карты набора снимают по очереди, поэтому годится и та, которую открыла предыдущая карта набора.{ $hasRuns ->
        [true] { " " }Первые две должны быть соседними по рангу.
       *[false] { "" }
    }
sets-gist =
    снимаются { $set }{ $hasMore ->
        [true] { " " }и другие наборы
       *[false] { "" }
    }
sets-trait = снимаются { $sets }
dealing-jacks-parted = Если в стопку поля попало ровно три валета, среднего меняют местами с самой верхней картой резерва, кроме валетов.
dealing-jacks-parted-trait = трёх валетов в одной стопке разделяют
founders-goal = Перенесите все карты в дома или в отбой.
founders-score = каждую карту, ушедшую в дом или в отбой
founders-set-up = Домов четыре, по одному на масть. В начале игры они пусты.
founders-rule = Чтобы начать дом, нужны { $set }: выберите их, когда обе карты свободны. Они уходят туда вместе, { $top } сверху, а дальше дом собирают по убыванию в масть до двойки.
founders-gist = каждый дом начинается с пары: { $set }
leftward-rule = Верхнюю карту можно переложить на самую левую стопку с верхней картой того же ранга, если та лежит левее. Когда все верхние карты одного ранга, так ходить нельзя.
leftward-spaces = Пустая стопка заполняется только при сдаче.
leftward-gist = сдавайте по кругу, пока не сойдутся четыре карты одного ранга
refusal-no-sets = В этом пасьянсе карты не снимают по три или четыре.
refusal-not-a-set = Снимаются только { $sets }.
refusal-run-begins-apart = Первые две карты должны быть соседними по рангу.
refusal-not-founded = Чтобы начать дом, нужны сразу { $set }.
refusal-not-next-down = Дом собирают по убыванию в масть.
refusal-not-leftmost = Карта идёт влево, на первую стопку с верхней картой того же ранга.
refusal-tops-are-alike = Все верхние карты одного ранга, поэтому влево их переносить нельзя.
