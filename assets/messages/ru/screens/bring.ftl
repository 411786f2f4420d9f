bring-title = Загрузить расклад
bring-tab-paste = Текст или файл
bring-tab-set-up = Разложить вручную
bring-play = Играть
bring-resume = К загруженному: { $game }
bring-board = Текст расклада
bring-paste-here = Вставьте расклад или перетащите файл.
bring-open-file = Открыть файл…
bring-file-unreadable = Не удалось прочитать файл.
bring-is-picture = Это изображение, а Baize читает только текст. Карты можно ввести на вкладке «Разложить вручную».
bring-is-backup = Это резервная копия. Чтобы импортировать её, выберите «Резервная копия» в меню «Ещё».
bring-forms = Baize читает расклады Freecell Solver, PySolFC, Solvitaire, Klondike-Solver, MinimalKlondike, solitaire-player и Black Hole Solver, а также свои скопированные позиции.
bring-by-hand = Можно записать расклад самому: по строке на столбец, верхняя карта — последней.
bring-limit = Размер текста — до { $kilobytes } КБ. Загруженный расклад не идёт в статистику и не затрагивает другие партии.
bring-reads-as =
    { $variant }, { $isMidGame ->
        [true] середина партии
       *[false] начальный расклад
    }.
bring-which-game = Какой это пасьянс?
bring-games-fit =
    Эти карты подходят для { $count } { $count ->
        [one] пасьянса
       *[other] пасьянсов
    }.
set-up-game = Пасьянс
set-up-stage = Стадия партии
set-up-opening = Начало
set-up-mid-game = Середина
set-up-pass-label = Проход колоды
set-up-pass = Проход { $number }
set-up-redeals-label = Сделано пересдач
set-up-redeals = Пересдач: { $count }
set-up-table = Уже разложенные карты
set-up-pile = Стопка для следующей карты
set-up-pile-name = { CAPITALISE($pile) }
set-up-pile-cards = Карты этой стопки. Щёлкните карту, чтобы забрать её.
set-up-cards = Карты для раскладки
set-up-type-here = Ввод: AS 10H QD
set-up-keys = Щёлкайте или вводите карты. Enter — следующая стопка, Backspace — забрать карту.
set-up-order =
    { $role ->
        [stock] Начните с карты, которая выйдет первой.
        [foundation] Если дом собран в масть, хватит верхней карты.
       *[other] Начните с самой нижней карты.
    }
set-up-face-down-label = Закрытые карты
set-up-face-down = Закрыто: { $count }
set-up-tray = Ещё не разложенные карты
set-up-left =
    { $count ->
        [0] Все карты разложены
        [one] Осталась { $count } карта
        [few] Осталось { $count } карты
       *[other] Осталось { $count } карт
    }
set-up-rest = Остальные сюда
set-up-rest-tip = Тасует все оставшиеся карты и кладёт их под карты этой стопки.
set-up-clear = Очистить стол
set-up-not-a-card = «{ $text }» — не карта. Введите латиницей A, 2–10, J, Q или K, затем C, D, H или S.
set-up-full = { CAPITALISE(FORM($pile, case: "in")) } больше нет места.
set-up-not-in-game = В этом пасьянсе нет { FORM($card, case: "gen") }.
set-up-already-placed = { CAPITALISE($card) } уже лежит { FORM($pile, case: "in") }.
position-copied = Позиция скопирована как текст.
position-copy-anyway = Копировать
position-copy-terms = В тексте названы все карты, даже те, которых вы не видели, поэтому партия получит отметку «с помощью». Такие победы считаются отдельно.
win-brought = Загруженный расклад не идёт в статистику.
