-- The statuses known to mean a completed sale. Any other that is no refund is flagged, because a
-- list of doubtful words could never be complete.
-- Grain: one row per status.
select unnest(string_split(statuses, ', ')) as status  -- in lower case, with a space for - and _
from (
    values
    ('paid, fully paid, paid in full, settled, captured, succeeded, success, successful, cleared'),
    ('complete, completed, wc completed, closed, done, finished, invoiced, posted'),
    ('shipped, dispatched, delivered, fulfilled, sale, sold'),
    ('bezahlt, erfolgreich, abgeschlossen, versendet, versandt, geliefert'),
    ('payé, payée, terminé, terminée, expédié, expédiée, livré, livrée'),
    ('pagado, pagada, completado, enviado, entregado, pago, concluído, entregue'),
    ('pagato, completato, spedito, consegnato, betaald, voltooid, verzonden')
) as known (statuses)
