goal-points =
    Заполните квадрат так, чтобы его ряды и столбцы принесли не меньше { $points } { $points ->
        [one] очка
       *[other] очков
    }.
goal-points-trait = победа по очкам
score-points = каждую комбинацию
stock-to-squares-trait = карты открываются сами
shape-empty-square = пустой квадрат { SPELL($size) } на { SPELL($size) }
squares-rule = Колода по очереди открывает { count-cards-acc }. Кладите каждую на любое пустое место квадрата: там она и останется.
squares-poker-table = Каждый ряд и столбец приносит очки за лучшую покерную комбинацию, порядок карт не важен: пара — { $pair }, две пары — { $twoPairs }, тройка — { $three }, стрит — { $straight }, флеш — { $flush }, фулл-хаус — { $fullHouse }, каре — { $four }, стрит-флеш — { $straightFlush }, флеш-рояль — { $royalFlush }.
squares-poker-notes = Стрит — пять рангов подряд; туз в нём старший или младший, но не между королём и двойкой. Флеш — пять карт одной масти, фулл-хаус — тройка и пара, флеш-рояль — карты одной масти от десятки до туза. Незаконченные линии считаются как есть.
squares-starter = Когда квадрат заполнен, открывается ещё одна карта — стартовая. Она служит пятой в каждом ряду и столбце. Если это валет, один раз добавляется 2 очка.
squares-cribbage-table = Каждый ряд и столбец считается как рука в криббедже: 2 за каждый набор карт с суммой 15 (туз — 1, валет, дама и король — по 10); 2 за каждую пару; по 1 за карту в каждой из самых длинных серий от трёх карт (туз младший); 4, если четыре карты линии одной масти, или 5, если той же масти и стартовая; 1 за валета масти стартовой карты.
squares-gist =
    { $game ->
        [poker] разложите 25 карт: ряды и столбцы — покерные комбинации
       *[cribbage] разложите 16 карт: ряды и столбцы — комбинации криббеджа
    }
squares-trait =
    { $game ->
        [poker] покерные комбинации
       *[cribbage] комбинации криббеджа
    }, нужно набрать { count-points }
prompt-squares = Выбирайте место для каждой карты. Для победы наберите { count-points }.
tally-poker =
    { $hand ->
        [two-pairs] Две пары
        [three] Тройка
        [straight] Стрит
        [flush] Флеш
        [full-house] Фулл-хаус
        [four] Каре
        [straight-flush] Стрит-флеш
        [royal-flush] Флеш-рояль
       *[pair] Пара
    }
tally-cribbage =
    { $kind ->
        [fifteens] По 15
        [pairs] Пары
        [runs] Серии
        [flush] Флеш
       *[nob] Валет
    }: { $points }
tally-points = { count-points }
tally-starter =
    { $points ->
        [0] Стартовая
       *[other] Старт +{ $points }
    }
tally-spoken = { $line }: { LIST($hands, style: "narrow") }, всего { $worth }
line-row = ряд { $number }
line-column = столбец { $number }
refusal-placed-for-good = Положенную карту передвигать нельзя.
refusal-place-is-taken = Это место занято.
refusal-choose-a-place = Выберите для этой карты пустое место.
refusal-starter-is-shared = Стартовая карта — общая для всех рядов и столбцов.
refusal-square-is-full = Квадрат заполнен.
