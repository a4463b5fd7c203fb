#if MODERN
public sealed class Cache : IAsyncDisposable
#else
public class Cache
#endif
{
#if MODERN
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
#endif
    public int Count() => 0;

    public void Put(
#if LEGACY
        string key)
#else
        string key, int seconds)
#endif
    {
#if THREADS
        gate.Enter(); try {
#endif
        Store(key);
#if THREADS
        } finally { gate.Exit(); }
#endif
    }

#if UNIX
    void Flush() { Sync(); }
#else
    void Flush() { Commit(); }
#endif

    #region Paths such as a/
    void AfterRegion() { }
    #endregion

#if false
    This one isn't ready.
#endif

    void Fill<T>(Span<T> all, T one) where T : allows ref struct
    {
        Unsafe.Add<T>(ref all[0], 1) = one;
    }
}
#pragma warning restore CS0168
