gallery-rows-goal = Снимите тузов и соберите на каждом месте в рядах { count-cards-each }.
shape-gallery =
    { count-rows } по { SPELL($columns) } { $columns ->
        [one] месту
        [few] места
       *[other] мест
    }, на каждом по одной открытой карте
dealing-row-starters = На первое место каждого ряда кладут карту того ранга, с которого этот ряд начинается.
gallery-rows-heap-set-up = Дом, куда снимают тузов, в начале игры пуст.
gallery-rows-course =
    { $row ->
        [1] в первом ряду
        [2] во втором
        [3] в третьем
       *[other] в четвёртом
    } — { LIST($ranks, style: "narrow") }
gallery-rows-rule = На каждом месте карты собирают { $order }: { LIST($courses, style: "narrow") }.
gallery-rows-starting = На пустое место идёт только начальный ранг его ряда, любой масти. Докладывать карты можно, лишь если внизу лежит карта этого ранга: любая другая там только мешает.
gallery-rows-free = Верхняя карта каждого места свободна; карты переносятся по одной.
gallery-rows-swaps = Две одиночные карты в рядах можно поменять местами, если каждая попадёт в ряд, который начинается с её ранга. Перетащите одну на другую.
gallery-rows-aces = Любого свободного туза можно снять в дом.
gallery-rows-reserve = Верхняя карта каждой стопки резерва тоже свободна.
gallery-rows-reserve-refills = Опустевшая стопка резерва сразу получает { count-cards-acc } из колоды.
gallery-rows-reserve-waits = Опустевшая стопка резерва ждёт следующей сдачи.
gallery-rows-parking = Когда колода кончится, в пустую стопку резерва можно положить одну любую свободную карту.
gallery-rows-needs-full-rows = Пока в рядах есть пустое место, сдавать нельзя.
gallery-rows-gist = ряды { FORM($order, form: "brief") }
gallery-rows-swaps-detail = обмен карт
gallery-rows-parking-detail = места откроются в конце
gallery-rows-full-rows-detail = сдача при полных рядах
gallery-rows-swaps-trait = одиночные карты можно менять местами
gallery-rows-no-swaps-trait = карты не меняются местами
gallery-rows-parking-trait = в конце резерв принимает карты
gallery-rows-no-parking-trait = резерв не принимает карт
gallery-rows-any-time-trait = сдавать можно всегда
gallery-rows-refills-trait = резерв пополняется
gallery-rows-waits-trait = резерв ждёт следующей сдачи
goal-gallery-trait = для победы нужно собрать ряды
dealing-row-starters-trait = каждый ряд уже начат
score-gallery = каждого снятого туза и каждую карту, вставшую в рядах по порядку
caption-complete = Собрано
hint-starts-place = Начинает стопку с { FORM($card, case: "gen") }
hint-swaps = Меняет местами { FORM($card, case: "acc") } и { FORM($other, case: "acc") }
refusal-place-misfit = Эта карта туда не подходит.
refusal-row-starts-with = В этом ряду пустое место может занять только { $wanted }.
refusal-place-blocked = { CAPITALISE($card) } не начинает стопку в этом ряду, поэтому класть сверху ничего нельзя.
refusal-no-parking = Карту принимает только пустая стопка резерва и только когда кончится колода.
refusal-empty-place-blocks = Перед сдачей заполните все места в рядах.
