using System;
using System.Runtime.InteropServices;

namespace Anagura
{
    /// <summary>
    /// An object of the native library. The garbage collector frees it in time, and Dispose does so
    /// at once. Any number of threads may read one that none of them changes.
    /// </summary>
    public abstract class NativeObject : IDisposable
    {
        internal NativeObject(IntPtr address, Action<IntPtr> free)
        {
            if (address == IntPtr.Zero) Interop.Check(Native.OUT_OF_MEMORY);
            Handle = new NativeHandle(address, free);
        }

        internal delegate int HandleLister<T>(NativeHandle handle, ref T first, int capacity);

        internal NativeHandle Handle { get; }

        public void Dispose()
        {
            Handle.Dispose();
            GC.SuppressFinalize(this);
        }

        internal static NativeHandle HandleOf(NativeObject other, string parameter) =>
            other?.Handle ?? throw new ArgumentNullException(parameter);

        internal T[] Read<T>(HandleLister<T> list) =>
            Interop.ReadList((ref T first, int capacity) => list(Handle, ref first, capacity));

        internal T[] Read<TNative, T>(HandleLister<TNative> list, Converter<TNative, T> convert) =>
            Array.ConvertAll(Read(list), convert);
    }

    internal sealed class NativeHandle : SafeHandle
    {
        // About what a floor holds, so that the collector does not take handles for tiny.
        private const int UsualBytes = 1 << 16;

        private readonly Action<IntPtr> free;

        internal NativeHandle(IntPtr address, Action<IntPtr> free) : base(IntPtr.Zero, true)
        {
            this.free = free;
            SetHandle(address);
            GC.AddMemoryPressure(UsualBytes);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            free(handle);
            GC.RemoveMemoryPressure(UsualBytes);
            return true;
        }
    }
}
