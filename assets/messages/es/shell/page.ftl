host-lost = Esta página perdió el contacto con Baize. Vuelve a iniciar Baize para seguir donde estabas.
host-regained = Esta página recuperó el contacto con Baize.
host-call-unsent = No se pudo enviar la llamada: { $cause }
clipboard-closed = No se pudo copiar el texto, porque esta página no tiene acceso al portapapeles.
screen-unloaded = No se pudo cargar esa pantalla. Cierra Baize y vuelve a abrirlo.
page-table-undrawn = No se pudo dibujar la mesa, pero tu partida está a salvo. { $cause }
page-failed-start = Baize no pudo abrir la mesa
page-title = { $game } – Baize

button-cancel = Cancelar
button-close = Cerrar
button-dismiss = Ocultar
button-copied = Copiado
button-not-copied = No se copió
