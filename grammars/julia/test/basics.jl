module Shop

export total, Cart

const LIMIT = 10
verbose = false

abstract type Priced end
primitive type Byte <: Integer 8 end

Base.@kwdef mutable struct Cart{T} <: Priced
    items::Vector{T}
    Cart(items) = new{Any}(items)
end

"Adds up a cart."
function total(cart::Cart{T}; tax = 0)::Int where {T}
    count = 1
    twice(n) = 2n
    return twice(count)
end

@inline Base.length(cart::Cart) = length(cart.items)
Base.:+(a::Cart, b::Cart) = a
first_of(items::Vector{T}) where T = items[1]

function later end

function (cart::Cart)(index)
    cart.items[index]
end

macro debug(value)
    :(println($value))
end

end
