stock-facing =
    { $shown ->
        [all] открытую колоду
        [top] колоду, верхняя карта которой открыта
       *[none] закрытую колоду
    }
stock-set-up =
    { $cards ->
        [one] Оставшаяся { count-cards } образует
       *[other] Остальные { count-cards } образуют
    } { stock-facing }.
stock-set-up-whole =
    { $cards ->
        [one] { count-cards } образует
       *[other] Все { count-cards } образуют
    } { stock-facing }.
stock-set-up-rest = Остальные карты образуют { stock-facing }.
stock-open = В колоде ничего не скрыто: её в любой момент можно просмотреть по порядку.
stock-to-waste = Открывайте из колоды { count-cards-each } в отдельную стопку — сброс.
stock-to-waste-by-pass = Открывайте карты из колоды в отдельную стопку — сброс: { $draws }.
stock-draw-first = по { SPELL($cards, gender: "feminine", case: "dat") } на первом проходе
stock-draw-next = по { SPELL($cards, gender: "feminine", case: "dat") } на следующем
stock-draw-last = по { SPELL($cards, gender: "feminine", case: "dat") } после этого
stock-waste-top = Верхней картой сброса можно играть.
stock-waste-top-only = Играть можно только верхней картой сброса.
stock-both-tops = Верхние карты колоды и сброса свободны и даже могут составить пару друг с другом.
stock-to-hand = Берите из колоды по одной карте. Её нужно выложить, прежде чем брать следующую.
stock-to-tableau =
    В любой момент можно сдать из колоды, пока в ней есть карты: { $emptyPile ->
        [blocks] на каждую стопку поля ложится по одной открытой карте. Пока есть пустая стопка, сдавать нельзя.
        [skipped] на каждую непустую стопку поля ложится по одной открытой карте.
        [only] по одной открытой карте ложится на каждую пустую стопку, а если пустых нет — на все.
       *[filled] на каждую стопку поля, даже пустую, ложится по одной открытой карте.
    }
stock-to-tableau-in-packets = В любой момент можно сдать из колоды: на первую стопку кладут в открытую { count-cards-acc }, затем столько же на вторую и так далее, пока хватает карт.
stock-auto-draw = Очередная карта колоды всегда открыта и находится у вас на руке. Как только она уйдёт, берётся следующая.
stock-to-reserve = В любой момент можно сдать из колоды: на каждую стопку резерва кладут в открытую { count-cards-each }.
stock-to-foundation = Если хода нет или он вам не нужен, откройте в дом карту из колоды, какого бы ранга она ни была, и продолжайте с неё.
stock-to-grid = В любой момент можно нажать на колоду: карты сдвинутся к левому верхнему углу по порядку чтения, а новые заполнят конец сетки. Карты сдвигаются и после того, как колода кончится.
stock-to-line = В любой момент можно сдать карту из колоды в конец ряда.
stock-to-refills = Сами вы колоду не открываете: она только заполняет пустые стопки.
stock-one-pass = Колоду можно пройти только один раз.
stock-turn-over = Когда колода кончится, сброс можно перевернуть, не тасуя, и пройти её снова.
stock-source-piles =
    стопки { $piles ->
        [reserve] резерва
       *[tableau] поля
    }
stock-shuffle = Когда колода кончится, { stock-source-piles } можно стасовать в новую.
stock-gather = Когда колода кончится, { stock-source-piles } можно собрать в новую: справа налево, не тасуя.
stock-gather-and-deal = Когда колода кончится, стопки можно собрать слева направо, каждую с нижней карты. Без тасовки они образуют новую колоду, из которой сразу сдают.
stock-gather-from-left = Когда колода кончится, { stock-source-piles } можно собрать в новую: слева направо, не тасуя. Первой выйдет нижняя карта первой стопки.
stock-passes =
    { $passes ->
        [unlimited] проходы без лимита
        [one] { SPELL($passes) } проход
        [few] { SPELL($passes) } прохода
       *[other] { SPELL($passes) } проходов
    }
stock-again-unlimited = Делать это можно сколько угодно раз.
stock-again = Сделать это можно { count-times }, то есть всего у вас { stock-passes }.
stock-draw = по { SPELL($cards, gender: "feminine", case: "dat") }
stock-draw-then = { $first }, затем { $rest }
stock-draw-detail = сдача { $draw }
stock-draws-detail = сдача по { $draws }
stock-open-detail = всё на виду
stock-to-tableau-detail = сдача рядами
stock-to-reserve-detail = сдача в резерв
stock-to-waste-trait = колода и сброс
stock-to-hand-trait = каждую взятую карту нужно выложить
stock-to-tableau-trait = колода сдаётся на стопки
stock-to-reserve-trait = колода сдаётся в резерв
stock-to-foundation-trait = колода открывается в дом
stock-to-grid-trait = колода пополняет сетку
stock-to-line-trait = колода удлиняет ряд
stock-to-refills-trait = колода только заполняет пустые места
stock-none-trait = без колоды
stock-draw-trait = карты открывают { $draw }
stock-deal-trait = на стопку сдают { $draw }
stock-shuffled-passes-trait = { stock-passes }, с тасовкой
stock-empty-pile-blocks-trait = при пустой стопке сдавать нельзя
stock-empty-pile-skipped-trait = сдача пропускает пустые стопки
stock-empty-pile-only-trait = сдача заполняет только пустые стопки
stock-auto-draw-trait = очередная карта всегда открыта
stock-empty-pile-filled-trait = сдавать можно и при пустых стопках
stock-shown-all-trait = колода открыта
stock-shown-top-trait = верхняя карта колоды в игре
stock-shown-none-trait = колода закрыта
refusal-stock-card = Карту из колоды сначала нужно открыть.
refusal-no-stock = В этом пасьянсе нет колоды.
refusal-stock-used-up = Колода кончилась.
refusal-no-passes-left = Проходов колоды не осталось.
refusal-hand-is-full = Выложите взятую карту, прежде чем брать следующую.
refusal-empty-pile-blocks = Перед сдачей заполните все пустые стопки.
refusal-grid-is-closed-up = Сдвигать нечего: сначала снимите пару.
