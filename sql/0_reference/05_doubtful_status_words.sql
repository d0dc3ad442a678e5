-- Words that sound like money going back or never arriving. They flag a row and change no sign.
-- Grain: one row per word.
select word  -- looked for anywhere in the lower-case status
from (
    values
    ('refund'),
    ('return'),
    ('cancel'),
    ('void'),
    ('chargeback'),
    ('charge back'),
    ('charged back'),
    ('credit note'),
    ('credited'),
    ('revers'),
    ('disput'),
    ('declin'),
    ('reject'),
    ('fail'),
    ('unpaid'),
    ('written off'),
    ('storn'),
    ('erstatt'),
    ('retour'),
    ('gutschrift')
) as known (word)
