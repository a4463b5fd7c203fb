CREATE DOMAIN year AS integer;

CREATE PROCEDURE [dbo].[AddCart] @owner int AS
BEGIN
  SELECT CASE WHEN @owner > 0 THEN 1 END;
  -- CREATE TABLE commented (id int);
END
GO
CREATE NONCLUSTERED INDEX by_owner ON dbo.carts (owner)
GO

CREATE FUNCTION touch(amount numeric(5, 2)) RETURNS trigger AS $body$
BEGIN
  IF amount > 0 THEN RAISE NOTICE 'a; b'; END IF;
END;
$body$ LANGUAGE plpgsql;

CREATE TRIGGER stamp AFTER INSERT ON carts
BEGIN
  UPDATE carts SET seen = 1;
END;
