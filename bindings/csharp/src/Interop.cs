using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Anagura
{
    /// <summary>Returns how many items there are, and writes them if all fit.</summary>
    internal delegate int Lister<T>(ref T first, int capacity);

    /// <summary>Errors, text and lists, to and from the C interface.</summary>
    internal static class Interop
    {
        private const int FirstGuessItems = 256;
        private const int FirstGuessBytes = 1024;

        private static readonly UTF8Encoding StrictUtf8 = new UTF8Encoding(false, true);

        [ThreadStatic]
        private static byte[] error;

        /// <summary>This thread's anagura_error.</summary>
        internal static byte[] Error => error ?? (error = new byte[Native.ERROR_BYTES]);

        internal static int Check(int result)
        {
            if (result >= Native.NONE) return result;
            string message = Marshal.PtrToStringAnsi(Native.anagura_result_text(result));
            throw new AnaguraException(result, message);
        }

        /// <summary>For a call that was given <see cref="Error"/>.</summary>
        internal static void CheckError(int result)
        {
            if (result >= Native.NONE) return;
            throw new AnaguraException(result, ErrorText(Native.ERROR_MESSAGE),
                ErrorText(Native.ERROR_STEP), ErrorText(Native.ERROR_SETTING));
        }

        /// <summary>For a call that filled a span of the caller's.</summary>
        internal static int CheckFit(int result, int length, string parameter)
        {
            if (Check(result) <= length) return result;
            throw new ArgumentException($"It holds {length} items, of {result}.", parameter);
        }

        internal static bool IsFound(int result) => Check(result) != Native.NONE;

        internal static ref T First<T>(Span<T> items) => ref MemoryMarshal.GetReference(items);

        /// <summary>UTF-8 that ends in a zero.</summary>
        internal static byte[] Utf8(string text, string parameter)
        {
            if (text == null) throw new ArgumentNullException(parameter);
            if (text.Contains('\0')) throw BadText(parameter, "a zero");
            try
            {
                return StrictUtf8.GetBytes(text + "\0");
            }
            catch (EncoderFallbackException)
            {
                throw BadText(parameter, "half of a surrogate pair");
            }
        }

        /// <summary>Null where there is none.</summary>
        internal static string ReadText(Lister<byte> list)
        {
            var bytes = new byte[FirstGuessBytes];
            int length = Check(list(ref bytes[0], bytes.Length));
            if (length == Native.NONE) return null;
            if (length >= bytes.Length)
            {
                bytes = new byte[length + 1];
                Check(list(ref bytes[0], bytes.Length));
            }
            return Encoding.UTF8.GetString(bytes, 0, length);
        }

        internal static T[] ReadList<T>(Lister<T> list)
        {
            var items = new T[FirstGuessItems];
            int count = Check(list(ref items[0], items.Length));
            Array.Resize(ref items, count);
            if (count > FirstGuessItems) Check(list(ref items[0], count));
            return items;
        }

        private static string ErrorText(int start) =>
            Encoding.UTF8.GetString(error, start, Array.IndexOf(error, (byte)0, start) - start);

        private static AnaguraException BadText(string parameter, string what) =>
            new AnaguraException(Native.BAD_UTF8, $"{parameter}: the text holds {what}");
    }
}
