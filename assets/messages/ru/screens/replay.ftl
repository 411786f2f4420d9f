replay-deal-again = Сыграть заново
replay-impossible = Эту партию нельзя посмотреть
replay-controls = Просмотр партии
replay-back = Ход назад
replay-on = Ход вперёд
replay-play = Пуск
replay-pause = Пауза
replay-speed = Скорость
replay-speed-choice = { $factor }×
replay-slider = Ход
replay-place-spoken = Ход { $move } из { $total }
replay-place = Ход <b>{ $move }</b> из { $total }
replay-origin =
    { $origin ->
       *[automatic] Автоход
        [hinted] По подсказке
        [solver] Ход решателя
    }
