using System;

namespace Shop.Orders
{
    public delegate void Changed(Order order);

    enum State : byte { Open, Paid }

    public interface IPriced : IComparable<IPriced>
    {
        decimal Price { get; }
        void Discount(int percent);
    }

    /// <summary>Not part of the range.</summary>
    [Serializable]
    [Obsolete("Use Basket")]
    public sealed class Order<T> : Entity<T>, IPriced where T : class
    {
        public const int Limit = 10;
        private int count, total = 0;
        public event Changed Paid;
        public event Changed Sent { add { } remove { } }

        public decimal Price => total;
        public string Note { get; set; } = "";
        public T this[int index] { get { return default; } }

        public Order(int count) : base(count)
        {
        }

        ~Order() { }

        [Pure]
        public void Discount(
            int percent) // of the total
        {
            const int whole = 100;
            int Share(int n) => n * percent / whole;
            total -= Share(total);
        }

        int IComparable<IPriced>.CompareTo(IPriced other) => 0;
        public static Order<T> operator +(Order<T> a, Order<T> b) => a;
        public static implicit operator decimal(Order<T> order) => order.Price;

        struct Line { int quantity; }
    }

    record Refund(decimal Amount) : Payment(Amount);
}
