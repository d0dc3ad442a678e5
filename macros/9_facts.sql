-- What the input files turned out to be, as constants.
-- Needs: run_facts

-- A column of the table run_facts, as in fact('has_several_files').
create macro fact(name) as getvariable('run_facts')[name];
