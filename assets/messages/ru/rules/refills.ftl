# Genitive, after «из».
refill-source =
    { $source ->
        [right] стопки справа
        [reserve] резерва
        [tallest-reserve] самой высокой стопки резерва
        [hand] руки
        [waste] сброса
       *[stock] колоды
    }
refill-sources = { $first }, а если там пусто — из { $rest }
refill-subject =
    { $place ->
        [reserve] Её место
       *[tableau] Пустое место
    }
refill-rule = { refill-subject } сразу заполняется из { $sources }.
refill-rule-with-cards = { refill-subject } сразу получает { count-cards-acc } из { $sources }.
refill-from-right = { refill-subject } сразу занимает верхняя цепочка из стопки справа, отчего может опустеть и та.
refill-tie = При равной высоте берётся левая.
refill-draws-packet = Карты для этого открывают из колоды как обычно и берут последнюю.
refill-skims-aces = Туз среди них сразу идёт в дом, а его место занимает другая карта.
refill-until-placing = Это прекращается, как только вы впервые сами положите карту на поле.
refill-detail = автозаполнение
refill-trait = пустые места заполняются из { $sources }
refill-none-trait = пустые места сами не заполняются
refusal-stock-refills-only = Колода только заполняет пустые места и делает это сама.
