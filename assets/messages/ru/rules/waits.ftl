waits-subject =
    { $moves ->
        [cells] Класть карты в ячейки
        [pocket] Пользоваться карманом
        [discards] Снимать карты
        [tableau] Отправлять карты с поля в дом
       *[home] Отправлять карты в дом
    } можно
waits-rule =
    { $until ->
        [round-ends] Карты, которые вы кладёте на поле, считают кругами по { SPELL($round, gender: "feminine", case: "dat") }; отправленные сразу в дом не в счёт. { waits-subject } только между кругами или когда кончится колода.
        [tableau-full] { waits-subject }, только когда заняты все места, и до тех пор, пока вы снова не возьмёте карту. Без пустого места брать карту нельзя. Когда выложена последняя карта, ждать больше не нужно.
        [all-placed] { waits-subject }, только когда выложены все карты колоды.
       *[stock-empty] { waits-subject }, только когда кончится колода.
    }
waits-detail =
    { $until ->
        [round-ends] круги по { $round }
        [tableau-full] сначала занять все места
        [all-placed] сначала выложить всё
       *[stock-empty] сначала вся колода
    }
waits-trait =
    { $moves ->
        [cells] ячейки открываются
        [pocket] карман открывается
        [discards] карты снимаются
        [tableau] карты с поля идут в дом
       *[home] карты идут в дом
    } только { $until ->
        [round-ends] между кругами по { $round }
        [tableau-full] при заполненном поле
        [all-placed] после выкладки всех карт
       *[stock-empty] при пустой колоде
    }
waits-none-trait = ни один ход не нужно ждать
place-opens-later = Позже
prompt-open =
    { waits-subject }, пока вы не { $until ->
        [round-ends] положите новую карту на стопку
       *[tableau-full] возьмёте новую карту
    }.
prompt-round =
    { waits-subject } будет, когда выложите ещё { SPELL($count, gender: "feminine", case: "acc") } { $count ->
        [one] карту
        [few] карты
       *[other] карт
    }.
refusal-not-yet =
    { waits-subject }, только когда { $until ->
        [tableau-full] заняты все места
        [all-placed] выложена вся колода
       *[stock-empty] кончится колода
    }.
refusal-round-not-over =
    { waits-subject } только между кругами: выложите ещё { SPELL($count, gender: "feminine", case: "acc") } { $count ->
        [one] карту
        [few] карты
       *[other] карт
    }.
refusal-tableau-is-full = Для новой карты нет места: сначала снимите другие.
