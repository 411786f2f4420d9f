board-too-large = Для расклада текст слишком велик: предел — { $kilobytes } КБ.
board-no-cards = В тексте нет карт. Записывайте карту как ранг и масть, например AS, TD или 10♥.
board-not-a-card = «{ $text }» в строке { $line } — не карта.
board-unknown-card = В строке { $line } вместо карты стоит «??». Назвать нужно все карты, даже закрытые.
board-label-twice = Строка { $line } — уже вторая с меткой «{ $label }». Загружайте расклады по одному.
board-several = Здесь несколько раскладов. Загружайте их по одному.
board-not-json = Похоже на JSON, но строка { $line } испорчена или обрывается.
board-names-no-game = В раскладе не указан пасьянс. Задайте его параметром --game.
board-line-names-no-game = Это не расклад и не строка позиции: нет ключа «game».
board-one-line = Все карты записаны в одну строку, а в этом пасьянсе каждому столбцу нужна своя.
board-too-many-columns = Строка { $line } — лишний столбец: в этом пасьянсе их { $due }.
board-no-place =
    В этом пасьянсе нет { $part ->
        [cell] ячейки
        [stock] колоды
        [waste] сброса
       *[reserve] резерва
    } для карты { $card } из строки { $line }.
board-not-home = Карта { $card } из строки { $line } не подходит ни к одному дому.
board-too-many-cards = Слишком много карт для одного расклада: { $count }, а в пасьянсе их { $due }.
board-card-too-often =
    Карта { $card } встречается { $count ->
        [2] дважды
        [few] { $count } раза
       *[other] { $count } раз
    }: { board-lines }.
board-card-not-in-game = Карты { $card } ({ board-lines }) в этом пасьянсе нет.
json-key-twice = Ключ «{ $key }» указан дважды: { board-lines }. Оставьте только нужное значение.
board-lines =
    { COUNT($lines) ->
        [1] строка
       *[other] строки
    } { LIST($lines) }
board-missing =
    Не хватает { COUNT($cards) ->
        [1] карты
       *[other] карт
    } { LIST($cards) }.
board-many-missing = Не хватает карт { LIST($cards, style: "narrow") } и ещё { $more }.
board-line-short = В строке { $line } слишком мало карт.
board-faults = { $first } { $second }
board-read-as = Похоже на пасьянс «{ $game }», но разложить его не удаётся. { $cause }
board-already-won = В этой позиции пасьянс уже сошёлся.
board-none-brought = Нет загруженного расклада, к которому можно вернуться.
