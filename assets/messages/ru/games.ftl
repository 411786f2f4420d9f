### This translation is model-made. Its terms and the best-known names were checked against the
### Russian of KPat, Aisleriot and PySolFC; most names of rare games are plain translations.
###
### stock, deck колода · waste сброс · discards отбой · foundation, home дом · tableau поле
### pile стопка · column столбец · cell ячейка · reserve резерв · space пустое место · gap пробел
### rank ранг · base rank базовый ранг · run цепочка · build класть, собирать · discard снимать
### a deal расклад · to deal сдавать · redeal пересдача · pass проход · face down закрытая
### a kind of game пасьянс · one play of it партия · house rules свои правила · hint подсказка
### solver решатель · winnable решаемый · assisted с помощью · review разбор · daily задание дня
###
### A game's name is never declined: a sentence puts it in quotes after «пасьянс».

game-name =
    { $id ->
        [id-klondike] Косынка
        [id-klondike-draw-3] Косынка (по три)
        [id-klondike-vegas] Косынка (Вегас)
        [id-double-klondike] Двойная косынка
        [id-double-klondike-deep] Глубокая двойная косынка
        [id-klondike-turn-three] Три по три
        [id-klondike-thoughtful] Открытая косынка
        [id-smokey] Смоки
        [id-trigon] Тригон
        [id-whitehorse] Уайтхорс
        [id-spider] Паук
        [id-spider-1-suit] Паук (1 масть)
        [id-spider-2-suits] Паук (2 масти)
        [id-scorpion] Скорпион
        [id-spiderette] Паучок
        [id-simple-simon] Простак Саймон
        [id-freecell] Свободная ячейка
        [id-bakers-game] Игра Бейкера
        [id-eight-off] Восемь свободных
        [id-seahaven-towers] Башни Сихейвен
        [id-penguin] Пингвин
        [id-pyramid] Пирамида
        [id-monte-carlo] Монте-Карло
        [id-tripeaks] Три вершины
        [id-golf] Гольф
        [id-black-hole] Чёрная дыра
        [id-yukon] Юкон
        [id-russian-solitaire] Русский пасьянс
        [id-australian-patience] Австралийский пасьянс
        [id-forty-thieves] Сорок разбойников
        [id-forty-and-eight] Сорок и восемь
        [id-canfield] Кэнфилд
        [id-montana] Монтана
        [id-aces-up] Тузы вверх
        [id-clock] Часы
        [id-accordion] Гармошка
        [id-calculation] Вычисление
        [id-bakers-dozen] Чёртова дюжина
        [id-cruel] Жестокий
        [id-beleaguered-castle] Осаждённый замок
        [id-la-belle-lucie] Прекрасная Люси
        [id-crescent] Полумесяц
        [id-easthaven] Истхейвен
        [id-gypsy] Цыганка
        [id-whitehead] Уайтхед
        [id-westcliff] Уэстклифф
        [id-thumb-and-pouch] Палец и кошель
        [id-gargantua] Гаргантюа
        [id-triple-klondike] Тройная косынка
        [id-double-klondike-draw-3] Двойная косынка (по три)
        [id-saratoga] Саратога
        [id-casino-klondike] Косынка (казино)
        [id-athena] Афина
        [id-aunt-mary] Тётя Мэри
        [id-batsford] Бэтсфорд
        [id-big-harp] Большая арфа
        [id-blind-alleys] Тупики
        [id-gold-mine] Золотой рудник
        [id-gold-rush] Золотая лихорадка
        [id-thieves-of-egypt] Египетские воры
        [id-ali-baba] Али-Баба
        [id-sawayama] Саваяма
        [id-thirty-six] Тридцать шесть
        [id-wasp] Оса
        [id-will-o-the-wisp] Блуждающий огонёк
        [id-mrs-mop] Миссис Моп
        [id-black-widow] Чёрная вдова
        [id-relaxed-spider] Облегчённый паук
        [id-big-spider] Большой паук
        [id-three-blind-mice] Три слепых мышонка
        [id-grounds-for-a-divorce] Повод для развода
        [id-spider-3-suits] Паук (3 масти)
        [id-rouge-et-noir] Руж-э-нуар
        [id-curds-and-whey] Творог и сыворотка
        [id-double-freecell] Двойная свободная ячейка
        [id-forecell] Шведская свободная ячейка
        [id-relaxed-freecell] Облегчённая свободная ячейка
        [id-challenge-freecell] Сложная свободная ячейка
        [id-triple-freecell] Тройная свободная ячейка
        [id-stalactites] Сталактиты
        [id-relaxed-pyramid] Облегчённая пирамида
        [id-giza] Гиза
        [id-king-tut] Тутанхамон
        [id-triangle] Треугольник
        [id-nestor] Нестор
        [id-fourteen] Четырнадцать
        [id-thirteens] По тринадцать
        [id-simple-pairs] Простые пары
        [id-patient-pairs] Терпеливые пары
        [id-pyramid-thirteen] Пирамида (тринадцать)
        [id-the-wish] Желание
        [id-baroness] Баронесса
        [id-camelot] Камелот
        [id-elevens] По одиннадцать
        [id-block-ten] Десятки-преграды
        [id-gay-gordons] Весёлые Гордоны
        [id-perpetual-motion] Вечный двигатель
        [id-neighbour] Сосед
        [id-relaxed-golf] Облегчённый гольф
        [id-all-in-a-row] Всё в ряд
        [id-elevator] Лифт
        [id-escalator] Эскалатор
        [id-worm-hole] Кротовая нора
        [id-take-away] На вынос
        [id-take-away-8] На вынос 8
        [id-alaska] Аляска
        [id-ten-across] Десять в ряд
        [id-double-yukon] Двойной Юкон
        [id-odessa] Одесса
        [id-moosehide] Мусхайд
        [id-queenie] Куини
        [id-sanibel] Санибел
        [id-tvetes-grandfather] Дедушка Твете
        [id-josephine] Жозефина
        [id-lucas] Лукас
        [id-maria] Мария
        [id-limited] Ограниченный
        [id-streets] Улицы
        [id-indian] Индийский
        [id-rank-and-file] Рядовые
        [id-number-ten] Номер десять
        [id-emperor] Император
        [id-deuces] Двойки
        [id-diplomat] Дипломат
        [id-congress] Конгресс
        [id-busy-aces] Занятые тузы
        [id-corona] Корона
        [id-red-and-black] Красное и чёрное
        [id-sixty-thieves] Шестьдесят разбойников
        [id-fortunes-favor] Милость фортуны
        [id-napoleons-square] Каре Наполеона
        [id-zebra] Зебра
        [id-alternation] Чередование
        [id-american-toad] Американская жаба
        [id-storehouse] Кладовая
        [id-rainbow] Радуга
        [id-chameleon] Хамелеон
        [id-superior-canfield] Улучшенный Кэнфилд
        [id-double-canfield] Двойной Кэнфилд
        [id-duchess] Герцогиня
        [id-acme] Акме
        [id-gate] Ворота
        [id-eagle-wing] Крыло орла
        [id-spaces] Пробелы
        [id-blue-moon] Голубая луна
        [id-maze] Путаница
        [id-osmosis] Осмос
        [id-betsy-ross] Бетси Росс
        [id-four-seasons] Времена года
        [id-grandfathers-clock] Дедушкины часы
        [id-carpet] Ковёр
        [id-peek] Одним глазком
        [id-pileon] Куча-мала
        [id-sultan] Султан
        [id-windmill] Мельница
        [id-royal-cotillion] Королевский котильон
        [id-odd-and-even] Чёт и нечет
        [id-mount-olympus] Олимп
        [id-aces-and-kings] Тузы и короли
        [id-captive-queens] Пленённые королевы
        [id-fortunes] Судьбы
        [id-tournament] Турнир
        [id-salic-law] Салический закон
        [id-royal-marriage] Королевская свадьба
        [id-alhambra] Альгамбра
        [id-poker-squares] Покерный квадрат
        [id-cribbage-squares] Квадрат криббеджа
        [id-napoleons-tomb] Могила Наполеона
        [id-doublets] Дублеты
        [id-union-square] Юнион-сквер
        [id-braid] Коса
        [id-mod3] По модулю 3
        [id-st-helena] Святая Елена
        [id-backbone] Хребет
        [id-good-measure] Полная мера
        [id-perseverance] Упорство
        [id-bisley] Бисли
        [id-martha] Марта
        [id-castles-in-spain] Воздушные замки
        [id-spanish-patience] Испанский пасьянс
        [id-streets-and-alleys] Улицы и переулки
        [id-somerset] Сомерсет
        [id-citadel] Цитадель
        [id-fortress] Крепость
        [id-chessboard] Шахматная доска
        [id-stronghold] Твердыня
        [id-canister] Коробочка
        [id-exiled-kings] Короли-изгнанники
        [id-bristol] Бристоль
        [id-fan] Веер
        [id-shamrocks] Клевер
        [id-trefoil] Трилистник
        [id-scotch-patience] Шотландский пасьянс
        [id-house-in-the-wood] Дом в лесу
        [id-three-shuffles-and-a-draw] Три тасовки и карта
        [id-intelligence] Смекалка
        [id-bear-river] Медвежья река
        [id-agnes-sorel] Агнесса Сорель
        [id-blockade] Блокада
        [id-giant] Великан
        [id-westhaven] Уэстхейвен
        [id-nomad] Кочевник
        [id-miss-milligan] Мисс Миллиган
        [id-agnes-bernauer] Агнесса Бернауэр
        [id-flower-garden] Цветник
        [id-king-albert] Король Альберт
        [id-raglan] Реглан
        [id-stonewall] Каменная стена
        [id-northwest-territory] Северо-Западная территория
        [id-brigade] Бригада
        [id-sir-tommy] Сэр Томми
        [id-auld-lang-syne] Старые добрые времена
        [id-frog] Лягушка
        [id-colorado] Колорадо
        [id-lady-betty] Леди Бетти
        [id-puss-in-the-corner] Кошка в углу
        [id-scuffle] Потасовка
        [id-strategy] Стратегия
        [id-sly-fox] Хитрая лиса
        [id-terrace] Терраса
        [id-8-x-8] 8 × 8
        [id-batsford-again] Снова Бэтсфорд
        [id-big-forty] Большие сорок
        [id-cassim] Касим
        [id-kingsley] Кингсли
        [id-double-kingsley] Двойной Кингсли
        [id-double-trigon] Двойной тригон
        [id-eastcliff] Истклифф
        [id-eight-times-eight] Восемью восемь
        [id-inquisitor] Инквизитор
        [id-lady-jane] Леди Джейн
        [id-lanes] Дорожки
        [id-legion] Легион
        [id-moving-left] Сдвиг влево
        [id-open-gargantua] Открытый Гаргантюа
        [id-pantagruel] Пантагрюэль
        [id-pas-seul] Сольный танец
        [id-quadruple-klondike] Четверная косынка
        [id-quadruple-klondike-draw-3] Четверная косынка (по три)
        [id-souter] Сутер
        [id-spike] Шип
        [id-steps] Ступени
        [id-triple-klondike-draw-3] Тройная косынка (по три)
        [id-arabella] Арабелла
        [id-boost] Разгон
        [id-chinaman] Китаец
        [id-double-gold-mine] Двойной золотой рудник
        [id-half-klondike] Полкосынки
        [id-eight-sages] Восемь мудрецов
        [id-eight-by-eight] Восемь на восемь
        [id-q-c] Королевский адвокат
        [id-astrocyte] Астроцит
        [id-baby-spiderette] Крошка-паучок
        [id-big-divorce] Большой развод
        [id-big-spider-1-suit] Большой паук (1 масть)
        [id-big-spider-2-suits] Большой паук (2 масти)
        [id-chelicera] Хелицера
        [id-double-scorpion] Двойной скорпион
        [id-fair-maids] Красные девицы
        [id-farmers-wife] Жена фермера
        [id-freds-spider] Паук Фреда
        [id-spider-4-decks] Паук (4 колоды)
        [id-freds-spider-3-decks] Паук Фреда (3 колоды)
        [id-grandmothers-game] Бабушкин пасьянс
        [id-how-they-run] Как они бегут
        [id-lily] Лилия
        [id-long-tail] Длинный хвост
        [id-open-spider] Открытый паук
        [id-rachel] Рэйчел
        [id-russian-spider] Русский паук
        [id-scorpion-head] Голова скорпиона
        [id-scorpion-ii] Скорпион II
        [id-scorpion-tail] Хвост скорпиона
        [id-simon-jester] Шут Саймон
        [id-spider-web] Паутина
        [id-spidercells] Паук с ячейками
        [id-spidike] Спайдайк
        [id-tarantula] Тарантул
        [id-trillium] Триллиум
        [id-triple-scorpion] Тройной скорпион
        [id-very-big-divorce] Очень большой развод
        [id-wasp-ii] Оса II
        [id-brush] Щётка
        [id-dnieper] Днепр
        [id-applegate] Эпплгейт
        [id-wake-robin] Первоцвет
        [id-manx] Мэнкс
        [id-spider-three-decks] Паук (3 колоды)
        [id-scorpion-towers] Башни скорпиона
        [id-autumn-leaves] Осенние листья
        [id-bath] Бат
        [id-cell-11] Ячейка 11
        [id-double-eight-off] Дважды восемь свободных
        [id-double-freecell-traditional] Двойная свободная ячейка (традиционная)
        [id-double-seahaven-towers] Двойные башни Сихейвен
        [id-freecell-1-cell] Свободная ячейка (одна)
        [id-freecell-2-cells] Свободная ячейка (две)
        [id-freecell-3-cells] Свободная ячейка (три)
        [id-freecell-no-cells] Свободная ячейка (без ячеек)
        [id-haystack] Стог сена
        [id-king-only-bakers-game] Королевская игра Бейкера
        [id-kingcell] Королевская ячейка
        [id-needle] Иголка
        [id-opera] Опера
        [id-opus] Опус
        [id-pitchfork] Вилы
        [id-relaxed-seahaven-towers] Облегчённые башни Сихейвен
        [id-repair] Починка
        [id-seven-by-five] Семь на пять
        [id-seven-by-four] Семь на четыре
        [id-super-challenge-freecell] Сверхсложная свободная ячейка
        [id-petal] Лепесток
        [id-tuxedo] Смокинг
        [id-deep] Глубина
        [id-four-stacks] Четыре стопки
        [id-clink] Застенок
        [id-limpopo] Лимпопо
        [id-apophis] Апофис
        [id-cheops] Хеопс
        [id-double-fourteen] Дважды четырнадцать
        [id-double-nestor] Двойной Нестор
        [id-double-pyramid] Двойная пирамида
        [id-monte-carlo-2-decks] Монте-Карло (2 колоды)
        [id-pharaohs] Фараоны
        [id-vertical] Вертикаль
        [id-simple-tens] Простые десятки
        [id-two-pyramids] Две пирамиды
        [id-cover] Покров
        [id-tens] Десятки
        [id-triple-alliance] Тройственный союз
        [id-kings-audience] Королевская аудиенция
        [id-quatorze] Каторз
        [id-weddings] Свадьбы
        [id-thirteen] Тринадцать
        [id-treize] Трез
        [id-yield] Уступи дорогу
        [id-ants] Муравьи
        [id-binary-star] Двойная звезда
        [id-bobby] Бобби
        [id-dead-king-golf] Гольф с мёртвым королём
        [id-double-golf] Двойной гольф
        [id-double-putt] Двойной патт
        [id-four-leaf-clovers] Четырёхлистный клевер
        [id-robert] Роберт
        [id-tripeaks-open] Три вершины (открытые)
        [id-uintah] Юинта
        [id-dutch-solitaire] Голландский пасьянс
        [id-dolphin] Дельфин
        [id-wasatch] Уосатч
        [id-thieves] Воры
        [id-brunswick] Брауншвейг
        [id-canberra] Канберра
        [id-chinese-discipline] Китайский порядок
        [id-chinese-solitaire] Китайский пасьянс
        [id-double-russian-solitaire] Двойной русский пасьянс
        [id-geoffrey] Джеффри
        [id-griffon] Грифон
        [id-lexington-harp] Лексингтонская арфа
        [id-mississippi] Миссисипи
        [id-outback-patience] Пасьянс глубинки
        [id-quadruple-yukon] Четверной Юкон
        [id-raw-prawn] Сырая креветка
        [id-roslin] Рослин
        [id-rushdike] Рашдайк
        [id-russian-cell] Русская ячейка
        [id-russian-point] Русский мыс
        [id-tasmanian-patience] Тасманийский пасьянс
        [id-triple-russian-solitaire] Тройной русский пасьянс
        [id-triple-yukon] Тройной Юкон
        [id-yukon-cells] Юкон с ячейками
        [id-yukon-kings] Короли Юкона
        [id-yukonic-plague] Юконская чума
        [id-ace-of-hearts] Туз червей
        [id-bim-bom] Бим-Бом
        [id-brisbane] Брисбен
        [id-hawaiian] Гавайский
        [id-panopticon] Паноптикум
        [id-breakwater] Волнолом
        [id-courtyard] Внутренний двор
        [id-crossroads] Перекрёсток
        [id-double-rail] Двойные рельсы
        [id-eighty-thieves] Восемьдесят разбойников
        [id-famous-fifty] Славные пятьдесят
        [id-final-battle] Последняя битва
        [id-floradora] Флорадора
        [id-interchange] Развязка
        [id-jacks-in-the-box] Валеты из табакерки
        [id-lady-palk] Леди Полк
        [id-little-forty] Малые сорок
        [id-little-napoleon] Маленький Наполеон
        [id-malmaison] Мальмезон
        [id-marie-rose] Мари-Роз
        [id-mcclellan] Макклеллан
        [id-midshipman] Гардемарин
        [id-mumbai] Мумбаи
        [id-napoleons-exile] Ссылка Наполеона
        [id-napoleons-folly] Причуда Наполеона
        [id-parliament] Парламент
        [id-pluto] Плутон
        [id-preference] Предпочтение
        [id-quadrangle] Четырёхугольник
        [id-roosevelt] Рузвельт
        [id-rows-of-four] Ряды по четыре
        [id-san-juan-hill] Холм Сан-Хуан
        [id-single-rail] Монорельс
        [id-squadron] Эскадрон
        [id-thirty-nine-steps] Тридцать девять ступеней
        [id-triple-interchange] Тройная развязка
        [id-triple-line] Тройная линия
        [id-triple-rail] Тройные рельсы
        [id-unlimited] Безграничный
        [id-waterloo] Ватерлоо
        [id-wheatsheaf] Сноп
        [id-cascade] Каскад
        [id-waning-moon] Убывающая луна
        [id-foothold] Плацдарм
        [id-octagon] Восьмиугольник
        [id-twin-queens] Дамы-близнецы
        [id-mamy-susan] Матушка Сьюзен
        [id-napoleons-shoulder] Плечо Наполеона
        [id-three-pirates] Три пирата
        [id-canfield-rush] Быстрый Кэнфилд
        [id-casino-canfield] Кэнфилд (казино)
        [id-demon] Демон
        [id-duke] Герцог
        [id-little-gate] Калитка
        [id-minerva] Минерва
        [id-munger] Мангер
        [id-mystique] Мистика
        [id-quadruple-canfield] Четверной Кэнфилд
        [id-triple-canfield] Тройной Кэнфилд
        [id-variegated-canfield] Пёстрый Кэнфилд
        [id-candike] Кэндайк
        [id-lafayette] Лафайет
        [id-skippy] Скиппи
        [id-double-montana] Двойная Монтана
        [id-red-moon] Красная луна
        [id-double-blue-moon] Двойная голубая луна
        [id-spaces-and-aces] Пробелы и тузы
        [id-aces-up-5] Тузы вверх 5
        [id-acey-and-kingsley] Эйси и Кингсли
        [id-box-kite] Воздушный змей
        [id-buffalo-bill] Буффало Билл
        [id-contradance] Контрданс
        [id-corner-suite] Угловые покои
        [id-corners] Углы
        [id-czarina] Царица
        [id-deuces-and-queens] Двойки и дамы
        [id-florentine-patience] Флорентийский пасьянс
        [id-kingdom] Королевство
        [id-kingsdown-eights] Восьмёрки Кингсдауна
        [id-knotty-nines] Каверзные девятки
        [id-patriarchs] Патриархи
        [id-picture-patience] Пасьянс с картинками
        [id-simplicity] Простота
        [id-sixes-and-sevens] Шестёрки и семёрки
        [id-sweet-sixteen] Милые шестнадцать
        [id-trusty-twelve] Верная дюжина
        [id-wave-motion] Волна
        [id-hospital-patience] Больничный пасьянс
        [id-idle-aces] Праздные тузы
        [id-phalanx] Фаланга
        [id-royal-aids] Королевские помощники
        [id-aglet] Аксельбант
        [id-beacon] Маяк
        [id-khedive] Хедив
        [id-bridesmaids] Подружки невесты
        [id-open-peek] Во все глаза
        [id-marshal] Маршал
        [id-turncoats] Перебежчики
        [id-vague] Туман
        [id-racing-aces] Гонка тузов
        [id-russian-aces] Русские тузы
        [id-valentine] Валентинка
        [id-decade] Декада
        [id-labyrinth] Лабиринт
        [id-wall] Стена
        [id-royal-parade] Королевский парад
        [id-virginia-reel] Вирджинский рил
        [id-british-constitution] Британская конституция
        [id-diamond-mine] Алмазный рудник
        [id-german-patience] Немецкий пасьянс
        [id-bakers-dozen-2-decks] Чёртова дюжина (2 колоды)
        [id-board-patience] Настольный пасьянс
        [id-capricieuse] Капризница
        [id-indefatigable] Неутомимый
        [id-nationale] Насьональ
        [id-portuguese-solitaire] Португальский пасьянс
        [id-relaxed-cruel] Не такой жестокий
        [id-ripple-fan] Волнистый веер
        [id-spanish-patience-ii] Испанский пасьянс II
        [id-unusual] Необычный
        [id-vineyard] Виноградник
        [id-double-bisley] Двойной Бисли
        [id-royal-family] Королевская семья
        [id-gloria] Глория
        [id-lucky-thirteen] Счастливые тринадцать
        [id-mancunian] Манчестерец
        [id-american-canister] Американская коробочка
        [id-bastion] Бастион
        [id-british-canister] Британская коробочка
        [id-castle-mount] Замковая гора
        [id-castle-of-indolence] Замок праздности
        [id-lasker] Ласкер
        [id-morehead] Морхед
        [id-morphy] Морфи
        [id-palace] Дворец
        [id-private-lane] Частный проезд
        [id-siegecraft] Мастерство осады
        [id-ten-by-one] Десять на один
        [id-fifteen] Пятнадцать
        [id-lightweight] Лёгкий вес
        [id-chequers] Шашки
        [id-selective-castle] Замок на выбор
        [id-belvedere] Бельведер
        [id-box-fan] Веер в футляре
        [id-ceiling-fan] Опахало
        [id-free-fan] Свободный веер
        [id-house-on-the-hill] Дом на холме
        [id-lucky-piles] Счастливые стопки
        [id-shamrocks-ii] Клевер II
        [id-super-flower-garden] Большой цветник
        [id-rainbow-fan] Радужный веер
        [id-little-billie] Малыш Билли
        [id-school] Школа
        [id-carlton] Карлтон
        [id-eclipse] Затмение
        [id-elba] Эльба
        [id-eternal-triangle] Вечный треугольник
        [id-gypsy-3-decks] Цыганка (3 колоды)
        [id-hypotenuse] Гипотенуза
        [id-milligan-cell] Ячейка Миллиган
        [id-milligan-harp] Арфа Миллиган
        [id-small-triangle] Малый треугольник
        [id-yeast-dough] Дрожжевое тесто
        [id-flamenco] Фламенко
        [id-grandee] Гранд
        [id-giant-one-cell] Великан (1 ячейка)
        [id-irmgard] Ирмгард
        [id-hamilton] Гамильтон
        [id-agnes-two] Агнесса II
        [id-arizona] Аризона
        [id-arctic-garden] Арктический сад
        [id-big-bertha] Большая Берта
        [id-can-can] Канкан
        [id-gloucestershire] Глостершир
        [id-klondike-territory] Территория Клондайк
        [id-phoenix] Феникс
        [id-queen-victoria] Королева Виктория
        [id-relaxed-raglan] Облегчённый реглан
        [id-seven-devils] Семь чертей
        [id-wildflower] Полевой цветок
        [id-vincent] Винсент
        [id-jane] Джейн
        [id-acquaintance] Знакомство
        [id-assembly] Ассамблея
        [id-double-acquaintance] Двойное знакомство
        [id-fanny] Фанни
        [id-fly] Муха
        [id-gnat] Мошка
        [id-grandfather] Дедушка
        [id-housefly] Комнатная муха
        [id-sir-tommy-2-decks] Сэр Томми (2 колоды)
        [id-old-fashioned] Старомодный
        [id-tam-oshanter] Тэм О’Шентер
        [id-twenty] Двадцать
        [id-imaginary-thirteen] Мнимые тринадцать
        [id-s-patience] Змейка
        [id-toni] Тони
        [id-two-rings] Два кольца
        [id-blondes-and-brunettes] Блондинки и брюнетки
        [id-falling-star] Падающая звезда
        [id-generals-patience] Генеральский пасьянс
        [id-queen-of-italy] Королева Италии
        [id-signora] Синьора
        [id-madame] Мадам
        [id-wood] Лес
       *[other] { $name }
    }
game-other-names =
    { $id ->
        [id-klondike] Клондайк
        [id-klondike-draw-3] Клондайк по три; Косынка по три карты
        [id-klondike-vegas] Косынка на деньги
        [id-double-klondike] Двойной Клондайк
        [id-triple-klondike] Тройной Клондайк
        [id-spider] Паук 4 масти; Спайдер
        [id-spider-1-suit] Паук одна масть
        [id-spider-2-suits] Паук две масти
        [id-freecell] Солитер; Фриселл
        [id-tripeaks] Три пика; Трипикс
        [id-russian-solitaire] Русский солитер
        [id-forty-thieves] Сорок воров; 40 разбойников
        [id-canfield] Кенфилд
        [id-montana] Коврик
        [id-accordion] Аккордеон
        [id-cruel] Изнурительный
       *[other] { "" }
    }
game-with-house-rules = { $game } ({ $houseRules })
game-decks =
    { $decks } { $decks ->
        [one] колода
        [few] колоды
       *[other] колод
    }
game-family-and-decks = { $family } · { game-decks }
family-klondike = Косынка
family-spider = Паук
family-freecell = Свободная ячейка
family-pairing = Парные
family-golf = Гольф
family-yukon = Юкон
family-forty-thieves = Сорок разбойников
family-canfield = Кэнфилд
family-gypsy = Цыганка
family-bakers-dozen = Чёртова дюжина
family-beleaguered-castle = Осаждённый замок
family-fan = Веер
family-montana = Монтана
family-numerica = Нумерика
family-raglan = Реглан
family-terrace = Терраса
family-other = Прочие
house-rule-draw = сдача по { $draw }
house-rule-passes =
    { $passes ->
        [unlimited] проходы без лимита
        [one] { $passes } проход
        [few] { $passes } прохода
       *[other] { $passes } проходов
    }
house-rule-draw-and-passes = { house-rule-draw }, { house-rule-passes }
house-rule-no-waste = В пасьянсе «{ $game }» нет сброса, поэтому своих правил для него нет.
house-rule-no-draw = В пасьянсе «{ $game }» карты всегда берут по одной.
