defmodule Shop.Cart do
  @moduledoc "A cart."
  @limit 10
  @type t :: %__MODULE__{}
  @type pair(a) :: {a, a}
  defstruct items: []

  @doc "Adds an item."
  @spec add(t, term) :: t
  def add(cart, item) when is_map(cart) do
    %{cart | items: [item | cart.items]}
  end

  def add(nil, _item), do: nil

  defp limit, do: @limit

  def a <|> b, do: {a, b}

  defmacro debug(value) do
    quote do: IO.inspect(unquote(value))
  end

  defguard is_small(n) when n < 10
  defdelegate size(cart), to: Enum, as: :count
end

defprotocol Priced do
  def price(item)
end

defimpl Priced, for: Shop.Cart do
  def price(_cart), do: 0
end
