## `kotobot doctor --chat ID`

rehearsal-begins = Проверяю экраны ({ $count }) в чате { $chat }, не быстрее, чем разрешает Telegram. В группе это займёт несколько минут.
rehearsal-passed = { $name }: отправка { $send } мс, правка { $edit } мс, удаление { $delete } мс.
rehearsal-step = { $step ->
    [send] отправке
    [edit] правке
   *[delete] удалении
}
rehearsal-refused = { $name }: ошибка при { rehearsal-step } через { $ms } мс: { $error }
rehearsal-unpainted = { $name }: не удалось нарисовать картинку, причина выше.
rehearsal-moved = Группа стала супергруппой: запустите ещё раз с --chat { $chat }
rehearsal-left-behind = В чате осталось сообщение, которое начинается с { $mark }: удалите его вручную.
rehearsal-perhaps-left = В чате могло остаться сообщение, которое начинается с { $mark }: удалите его вручную.
rehearsal-stopped = Остальные экраны не проверены. Проверьте номер (его скажет /id в чате), что бот состоит в группе и может там писать или что человек нажал «Старт».
rehearsal-delays = Задержка при { rehearsal-step }: обычно { $usual } мс, самая долгая { $most } мс.
