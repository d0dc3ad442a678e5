-- Which days a statement covers.
-- Needs: run_facts

-- A row with no readable date is inside, so that its money is not lost. With no period, every day is.
create macro is_in_period(day) as coalesce(day between setting('first_day') and setting('last_day'), true);
