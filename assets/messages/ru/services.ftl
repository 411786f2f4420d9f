table-is-paused = Игра на паузе.
table-is-won = Партия уже выиграна.
table-cannot-finish = Собрать карты автоматически пока нельзя.
table-cannot-undo = Отменять нечего.
table-cannot-redo = Возвращать нечего.
table-off-the-solution = Партия отклонилась от решения.
deal-number-out-of-range =
    Номер расклада — целое число от 1 до { $most }{ $hasNegatives ->
        [true] , а также -1 или -2.
       *[false] .
    }
save-cursor-past-end = Позиция отмены указывает дальше последнего хода.
set-aside-game-gone = Этой партии больше нет среди отложенных.
challenge-not-yet = Задание на { $date } откроется только в этот день.
challenge-before-first = Задания дня начинаются с { $date }.
record-not-found = Этой партии нет в истории.
record-moves-not-kept = Ходы этой партии не сохранились.
record-moves-misfit = Ходы этой партии не подходят к её раскладу.
record-moves-do-not-win = Ходы этой партии не приводят к победе.
code-too-much-text = Слишком много текста. Вставьте только код расклада.
code-unknown-game = Пасьянс в этом коде указан с ошибкой или появился в более новой версии Baize.
code-not-found = Здесь нет кода расклада. Код выглядит так: { $example }.
code-number-out-of-range = Номер в коде должен быть от 1 до { $most }.
code-cut-short = Код неполный: после номера должны идти две буквы.
code-mistyped = В коде опечатка: две последние буквы не сходятся с остальным.
code-unknown-house-rules = Изменения правил «{ $rules }» не существует.
