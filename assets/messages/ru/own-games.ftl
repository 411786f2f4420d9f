own-game-replaced = { $name } (прежние правила)
own-game-deleted = { $name } (удалён)
own-game-no-name = Пасьянсу нужно название.
own-game-long-name =
    В названии может быть не больше { $most } { $most ->
        [one] символа
       *[other] символов
    }.
own-game-already-shelved = У вас уже есть пасьянс с такими же правилами: «{ $name }».
own-game-not-own = Удалить можно только собственный пасьянс.
own-games-full =
    Baize хранит не больше { $most } { $most ->
        [one] вашего пасьянса
       *[other] ваших пасьянсов
    }, считая их прежние правила.
file-own-games = вашими собственными пасьянсами
game-file-not-ours = Это не файл пасьянса Baize.
game-file-too-large = Для файла пасьянса он слишком велик: предел — { $kilobytes } КБ.
game-file-not-json = В файле пасьянса ошибка в строке { $line }. Проверьте, не пропущена ли там или чуть раньше запятая, скобка или прямая кавычка.
game-file-without-version = В файле пасьянса нет ключа «version» с целым числом.
game-file-newer = Версия файла пасьянса — { $version }, для неё нужно обновить Baize.
game-file-not-unicode = Некоторые буквы в названии не читаются. Сохраните файл в кодировке UTF-8.
game-file-refused = Не удалось открыть пасьянс. { $cause }
