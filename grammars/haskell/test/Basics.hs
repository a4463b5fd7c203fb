module Shop (total) where

data Item = Item { name :: String, cost :: Int }
  deriving Show

newtype Cart = Cart [Item]

type Items = [Item]

type family Element c

class Show a => Priced a where
  price :: a -> Int
  discount :: a -> Int
  discount _ = 0

instance Priced Item where
  price item = cost item

-- | Adds up a list.
total :: [Int] -> Int
total [] = 0
-- The usual case.
total (x : xs) = step x
  where
    rest = total xs
    step n = n + rest

limit :: Int
limit = 10

(<+>) :: Int -> Int -> Int
a <+> b = a + b

sign n
  | n < 0 = -1
  | otherwise = 1

later :: Int -> Int

zero = 0

later n = n
