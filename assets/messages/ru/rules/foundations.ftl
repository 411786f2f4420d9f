foundations-start-empty =
    { $foundations ->
        [1] Дом, куда собирают карты, в начале игры пуст.
       *[other]
            { CAPITALISE(SPELL($foundations)) } { $foundations ->
                [one] дом
                [few] дома
               *[other] домов
            }, куда собирают карты, в начале игры пусты.
    }
foundations-start-with =
    В начале игры в { $foundations ->
        [1] доме
       *[other] { SPELL($foundations, case: "gen") } домах
    } — { $starters }.
foundations-some-start-with =
    В начале игры в { $started ->
        [1] одном
       *[other] { SPELL($started, case: "gen") }
    } из { SPELL($foundations, case: "gen") } домов — { $starters }.
foundations-beak = Ранг клюва — базовый: с него начинаются все { count-foundations }. Остальные { count-cards } этого ранга кладут туда сразу.
foundations-dealt-base =
    { $started ->
        [1] Её ранг — базовый: с него начинаются и остальные дома.
       *[other] Все они одного ранга, он и будет базовым.
    }
starter-card = { $card }
starter-rank =
    { $count ->
        [1] { $rank }
        [few]
            { ATTRIBUTE($rank, "gender") ->
                [feminine] { SPELL($count, gender: "feminine") }
               *[masculine] { SPELL($count) }
            } { FORM($rank, case: "gen") }
       *[other] { SPELL($count) } { FORM($rank, form: "plural", case: "gen") }
    }
starter-ranks = { FORM($rank, form: "plural") }
starter-random =
    { $count ->
        [1] случайная карта
        [few] { SPELL($count, gender: "feminine") } случайные карты
       *[other] { SPELL($count, gender: "feminine") } случайных карт
    }
starter-randoms = случайные карты
starter-per-suit = { $starters }, по одной каждой масти
course-from-base = { $order }, начиная с базового ранга
course-from-rank = { $order }, начиная с { FORM($rank, case: "gen") }
course-from-card = { $order }, начиная с { FORM($card, case: "gen") }
course-listed = { $order } ({ LIST($ranks, style: "narrow") })
course-rank-to-rank = { $order } от { FORM($first, case: "gen") } до { FORM($last, case: "gen") }
course-card-to-rank = { $order } от { FORM($first, case: "gen") } до { FORM($last, case: "gen") }
course-repeated = { $course }, { count-times } подряд
course-for-each-suit = { $course }, по одному на масть
foundations-build =
    { $place ->
        [first]
            { $foundations ->
                [1] Первый дом
               *[other]
                    { CAPITALISE(SPELL($foundations)) } { $foundations ->
                        [one] дом
                        [few] дома
                       *[other] домов
                    }
            }
        [second]
            { $foundations ->
                [1] Оставшийся дом
               *[other] Остальные { SPELL($foundations) }
            }
        [next]
            { $foundations ->
                [1] Следующий
               *[other] Следующие { SPELL($foundations) }
            }
        [last]
            { $foundations ->
                [1] Последний
               *[other] Последние { SPELL($foundations) }
            }
       *[only]
            { $foundations ->
                [1] Дом
               *[other] Дома
            }
    } собирают { $course }.
foundations-collect =
    { $foundations ->
        [1]
            { $place ->
                [only] В дом
                [first] В первый дом
                [next] В следующий
               *[other] В последний
            }
       *[other]
            { $place ->
                [only] В дома
                [first] В первые { count-foundations }
                [next] В следующие { SPELL($foundations) }
               *[other] В последние { SPELL($foundations) }
            }
    } идут только { FORM($rank, form: "plural") }{ $isOneEach ->
        [true] , по одной карте в каждый.
       *[false] .
    }
foundations-complete-at =
    { $isOnly ->
        [true] Он
       *[false] Каждый
    } собран, когда в нём { count-cards }.
foundations-meet = Два дома одной масти делят её карты между собой и могут встретиться на любом ранге.
foundations-clock-face = Дома расположены как циферблат. Каждый собирают { $order }, пока верхняя карта не покажет его час: туз — час, валет — одиннадцать, дама — двенадцать. На короля кладётся туз.
foundations-choose-any = Первой в дом можно положить любую карту.
foundations-choose-from =
    Первым ходом нужно положить в дом любую карту { $source ->
        [reserve] из резерва
       *[tableau] с поля
    }.
prompt-choose-base =
    { $source ->
        [reserve] Выберите карту резерва для дома: с её ранга начнутся все дома.
        [tableau] Выберите карту поля для дома: с её ранга начнутся все дома.
       *[any] Первая карта, положенная в дом, задаст начальный ранг для всех домов.
    }
foundations-chosen-base = Её ранг станет базовым: с него начинается каждый дом.
foundations-chosen-then-dealt = Затем в каждую пустую стопку сдают по карте из колоды.
foundations-any =
    { $foundations ->
        [1] дом
       *[other] любой дом
    }
foundations-either-way =
    Кладите в { foundations-any } карту на ранг старше или младше верхней{ $suits ->
        [any] , любой масти
        [color] { " " }и того же цвета
       *[other] , { $order }
    }: { $example }.
foundations-any-starts = Пустой дом можно начать с любой карты.
foundations-dead-kings = На короля нельзя положить ничего, даже даму: накрыть его может только карта из колоды.
take-back-never = Карта, попавшая в дом, там и остаётся.
take-back-rule =
    Верхнюю карту дома можно { $reachesPlay ->
        [true] вернуть в игру, на любое подходящее место
       *[false] переложить в другой подходящий дом
    }{ $when ->
        [above-starter] , если она там не первая.
        [above-dealt] , если она не попала туда при раздаче.
        [once-stock-is-empty] , но только когда кончится колода.
       *[always] .
    }
take-back-between = Когда восходящий и нисходящий дома встретятся, карты можно перекладывать из одного в другой.
take-back-never-trait = карты из дома не возвращаются
take-back-always-trait = карты можно брать из дома
take-back-above-starter-trait = из дома можно брать все карты, кроме первой
take-back-above-dealt-trait = из дома можно брать все карты, кроме сданной
take-back-once-stock-is-empty-trait = карты можно брать из дома, когда кончится колода
foundations-gist = соберите { count-foundations } без перекладывания
foundations-steps-gist = считайте с шагом в один, два, три и четыре
foundations-either-way-gist =
    { $clears ->
        [peaks] разберите три вершины: на ранг выше или ниже
        [pyramid] разберите пирамиду: на ранг выше или ниже
        [pyramids] разберите пирамиды: на ранг выше или ниже
       *[none] снимайте на ранг выше или ниже
    }
foundations-dead-kings-detail = король — тупик
foundations-wrap-detail = ранги по кругу
foundations-two-way-detail = встречные дома
foundations-none-trait = без домов
foundations-trait = дома — { $kinds }
foundations-counted-trait = { count-foundations } — { $kinds }
foundations-mixed-trait = { count-foundations }: одни — { $kinds }
foundations-others-trait = { $first }, другие — { $rest }
foundations-kind-built = { $course }
foundations-kind-collecting = только для { FORM($rank, form: "plural", case: "gen") }
foundations-kind-from =
    { $order }, начиная с { $base ->
        [dealt] выпавшего ранга
        [chosen] выбранного вами ранга
        [tableau] выбранной вами карты поля
        [reserve] выбранной вами карты резерва
        [each] произвольно выпавшей карты
       *[any] любой карты
    }
foundations-own-starters-trait = { count-foundations }, у каждого своя первая карта
foundations-start-empty-trait = дома в начале пусты
foundations-some-started-trait =
    { count-foundations } уже { $foundations ->
        [one] начат
       *[other] начаты
    }
foundations-all-started-trait = { FORM($rank, form: "plural") } сразу лежат в домах
foundations-dead-kings-trait = на короля ничего не кладётся
foundations-live-kings-trait = на короля кладётся дама
refusal-stays-home = В этом пасьянсе карты из дома не возвращаются.
refusal-starter-stays = Первую карту дома брать нельзя.
refusal-dealt-card-stays = Карту, попавшую в дом при раздаче, брать нельзя.
refusal-stays-until-stock-is-empty = Брать карты из дома можно, только когда кончится колода.
refusal-base-card-first =
    Сначала положите в дом карту { $source ->
        [reserve] из резерва
       *[tableau] с поля
    }: с её ранга начнутся все дома.
refusal-foundation-full = Этот дом уже собран.
refusal-foundation-misfit = Этот дом может начать только { $wanted }.
refusal-suit-has-its-piles = Для { FORM($suit, case: "gen") } таких домов больше нет.
refusal-dead-king = На короля ничего положить нельзя.
