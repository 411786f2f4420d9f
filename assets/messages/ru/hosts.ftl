menu-game = &Игра
menu-edit = &Правка
menu-play = &Ход
menu-view = &Вид
menu-window = Окно
menu-help = &Справка
menu-licences = Лицензии
menu-latest-version = Скачать новую версию
menu-cut = Вырезать
menu-copy = Копировать
menu-paste = Вставить
menu-select-all = Выбрать все
menu-full-screen = Во весь экран
menu-quit =
    { $platform ->
        [darwin] Завершить Baize
        [win32] Выход
       *[other] Выйти
    }
menu-services = Службы
menu-hide = Скрыть Baize
menu-hide-others = Скрыть остальные
menu-show-all = Показать все
menu-minimize = Свернуть
menu-zoom = Изменить масштаб
menu-close-window = Закрыть окно
download-title = Сохранить { $name }
download-completed = Сохранено: { $path }.
download-cancelled = Файл { $name } не сохранён.
download-interrupted = Не удалось сохранить { $name }. Возможно, диск заполнен или папка доступна только для чтения.
host-cannot-start-title = Не удалось запустить Baize
host-folder-taken = Эту папку данных уже использует другая копия Baize.
host-folder-taken-and-silent = Эту папку данных уже использует другая копия Baize, и она не отвечает.
host-cannot-show-title = Baize не может показать стол
host-page-failed = { $cause } Ваша партия сохранена.
host-page-keeps-stopping = Окно раз за разом даёт сбой ({ $reason }). Ваша партия сохранена.
host-already-running = Baize уже работает с этой папкой данных.
host-no-browser = Не удалось запустить браузер. Откройте адрес вручную.
