CREATE SCHEMA shop;

-- One row for each cart.
CREATE TABLE IF NOT EXISTS shop.carts (
  id integer PRIMARY KEY,
  "owner name" text NOT NULL
);

create view open_carts as
  select * from shop.carts;

CREATE MATERIALIZED VIEW totals AS SELECT count(*) FROM shop.carts;
CREATE UNIQUE INDEX carts_owner ON shop.carts (id);
CREATE TYPE state AS ENUM ('open', 'closed');
CREATE SEQUENCE cart_ids;

CREATE OR REPLACE FUNCTION shop.twice(n integer) RETURNS integer AS $$
  SELECT n * 2;
$$ LANGUAGE sql;

CREATE TRIGGER audit AFTER INSERT ON shop.carts
  FOR EACH ROW EXECUTE FUNCTION log_change();

ALTER TABLE shop.carts ADD COLUMN total integer;
SELECT * FROM shop.carts;
