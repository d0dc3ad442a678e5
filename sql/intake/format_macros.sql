-- What a format may call, beside parse_date and parse_amount.

-- The locale that --locale names; null if none.
create or replace macro main.given_locale() as
coalesce(
    setting('cell_defaults')[this_file('input') || '.defaults.locale'],
    setting('cell_defaults')['sales.defaults.locale']
);

create or replace macro main.ask_for_locale() as
error('the file does not show how its dates or numbers are written. Name that, like --locale en_GB');

-- The locale that reads the columns under Dates and Money, as format_locale.sql judged it.
create or replace macro main.file_locale() as coalesce(this_file('locale'), ask_for_locale());

-- Whether a cell is these digits, with only a sign, a currency symbol or a code around them.
create or replace macro main.is_money(cell, digits) as
regexp_full_match(cell, '(?:[-−+(''\pZ\p{Sc}]|[A-Z]{1,2}\$|[A-Z]{3})*(?:' || digits || ')(?:[-)\pZ\p{Sc}]|[A-Z]{3})*');

-- The number in a cell under the file's decimal mark; null if it has none. It is quicker than parse_amount.
create or replace macro main.try_money(cell) as
try_cast(case
    when cell = '' then null
    when regexp_full_match(cell, '-?\d+(?:\.\d\d?)?') then cell
    else if(regexp_matches(cell, '[-−(]'), '-', '') || case
        when is_money(cell, '(?:\d+|[1-9]\d{0,2}(?:[.\pZ]\d{3})+)(?:,\d+)?')
            and (this_file('decimal_mark') = ',' or regexp_matches(cell, ',\d\d?(?:[^\d,.]|$)'))
            then replace(regexp_replace(cell, '[^\d,]', '', 'g'), ',', '.')
        when is_money(cell, '(?:\d*|[1-9]\d{0,2}(?:[,''’\pZ]\d{2,3})+)(?:\.\d+)?')
            then regexp_replace(cell, '[^\d.]', '', 'g')
    end
end as decimal(18, 6));

-- The same for a cell that the total or a payout depends on, so one that is no number stops the run.
create or replace macro main.money(cell) as
coalesce(try_money(cell), case when cell <> '' then error(quoted(cell) || ' is not a number. Correct it') end);

-- The same for a cell that is added to others.
create or replace macro main.money_or_zero(cell) as coalesce(money(cell), 0);

create or replace macro main.blank_if_dashes(cell) as if(cell = '--', '', cell);

-- What a cell means by the format's file in sql/words; null if that does not know it. Its words are a regex, which
-- must match whole words of the cell, and the first line that does so counts.
create or replace macro main.meaning_of(cell_subject, cell) as (
    select arg_min_null(known.meaning, known.priority)
    from export_words as known
    where known.format = this_file('format_name') and known.subject = cell_subject
        and regexp_matches(lower(trim(cell)), '(?:^|\PL)(?:' || known.words || ')(?:\PL|$)')
);

-- A date like 3 févr. 2025 with its month in English, if it is in one of the languages of sql/words.
create or replace macro main.in_english(cell) as
case
    when regexp_matches(cell, '^\d\d? \pL') then regexp_replace(cell, '\pL+\.?', coalesce((
        select map(list(word), list(strftime(make_date(2000, month_number::integer, 1), '%b')))
        from (
            select distinct word, month_number
            from date_words
            where month_number is not null
                and language in (select meaning from export_words where subject = 'language')
        )
    )[lower(regexp_extract(cell, '\pL+'))], '\0'))
    else cell
end;

-- The zone in which the Amazon marketplace with that currency cuts its months, for a time that is written in UTC.
create or replace macro main.amazons_zone(posted, currency_code, is_irish) as
case when regexp_matches(posted, '(?:UTC|[+]00:00)$') then case upper(currency_code)
    when 'USD' then 'America/Los_Angeles'
    when 'CAD' then 'America/Los_Angeles'
    when 'GBP' then 'Europe/London'
    when 'EUR' then case when is_irish then 'Europe/Dublin' else 'Europe/Paris' end
    when 'PLN' then 'Europe/Warsaw'
    when 'SEK' then 'Europe/Stockholm'
    when 'INR' then 'Asia/Kolkata'
    when 'SGD' then 'Asia/Singapore'
    when 'JPY' then 'Asia/Tokyo'
    when 'AUD' then 'Australia/Sydney'
end end;

-- Which kind of money a row of an Amazon settlement is that is no sale, by all the words that describe it.
create or replace macro main.settlements_money_kind(description) as
case
    when regexp_matches(description, '(?i)advertis') then 'advertising'
    when regexp_matches(description, '(?i)fee|subscription|storage|remov|dispos') then null
    when regexp_matches(description, '(?i)reimburs|warehouse') then 'reimbursements'
    -- A negative total is carried forward as a reserve is.
    when regexp_matches(description, '(?i)reserve|payable to amazon|balance|summary row') then 'reserves'
    when regexp_matches(description, '(?i)ship|postage') then 'postage'
    else 'adjustments'
end;

-- Whether Amazon's description is that of tax which it kept, under whichever type it stands.
create or replace macro main.is_withheld_tax(description) as
coalesce(regexp_matches(description, '(?i)MarketplaceFacilitator|LowValueGoodsTax'), false);

-- A key for rows that have no id. Equal rows of one file stay apart, and meet their copies in another.
create or replace macro main.nth(text) as
text || ' #' || row_number() over (partition by text order by source_row);

-- The rest is for the intake itself.

-- Whether a model declares a column as text, as money or as a switch; null for one of the input's own.
create or replace macro main.declared_as(name) as getvariable('declared_kinds')[name];

-- A cell of a workbook or Parquet file as a format sees it. `kind` says how it was stored.
create or replace macro main.stored_cell(cell, kind) as
case
    when kind in ('n', 'f') then unmistakable(cell)
    -- In a column of timestamps, a bare date is one at midnight.
    when kind = 'd' and length(cell) = 10 and bool_or(kind = 'd' and length(cell) > 10) over () then cell || ' 00:00:00'
    else clean_cell(cell)
end;

create or replace macro main.has_number_type(value) as
regexp_matches(typeof(value), 'INT(EGER)?$|DECIMAL|DOUBLE|FLOAT');

create or replace macro main.as_text(value) as
coalesce(if(has_number_type(value), typed_number_text(value::varchar), value::varchar), '');

-- Whether a value is a number that no locale applies to: by its type, or as one of the row's stored ones.
create or replace macro main.is_typed(value, stored_numbers) as
has_number_type(value) or coalesce(value::varchar in stored_numbers, false);

-- Whether an amount is more than the plain 12.50 of most exports, for which a cast does.
create or replace macro main.needs_parsing(value, locale) as
case
    when value is null or has_number_type(value) or value::varchar = '' then false
    when locale::varchar in ('ISO', 'en_US', 'en_GB')
        then not regexp_full_match(value::varchar, '-?\d{1,12}(\.\d{1,6})?')
    else true
end;

-- A further amount that a format gave as text, respelled as 1234.5. One that is no number stops the run.
create or replace macro main.respelled(cell, name, source_row, locale, currency) as
coalesce(
    parse_amount(cell, coalesce(nullif(locale::varchar, ''), given_locale()), currency::varchar),
    case when this_file('separator') is null then try_cast(cell as decimal(18, 6)) end,
    case when is_blank(cell) then 0 end,
    error(concat('on row ', source_row, ', ', name, ' ', quoted(cell), ' is not a number. Correct it'))
)::varchar;
