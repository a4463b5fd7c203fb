\set ON_ERROR_STOP on
CREATE TABLE parts (
  id bigint GENERATED ALWAYS AS IDENTITY,
  tags text[] DEFAULT '{}'::text[],
  EXCLUDE USING gist (id WITH =)
) PARTITION BY LIST (id);
COPY parts (id) FROM stdin;
1	it's
\.
CREATE OR REPLACE PROCEDURE tidy(INOUT n int) LANGUAGE plpgsql AS $body$
DECLARE
  part record;
BEGIN
  FOR part IN SELECT * FROM parts LOOP
    IF part.id > n THEN n := n + 1; ELSIF n < 0 THEN RAISE NOTICE '%', $$a;$$; END IF;
  END LOOP;
EXCEPTION WHEN others THEN NULL;
END
$body$;
CREATE FUNCTION py() RETURNS int AS $$ return [1, "'"][0] $$ LANGUAGE plpython3u;
DO $do$BEGIN PERFORM py(); END$do$;
CREATE POLICY mine ON parts USING (id > 0);
