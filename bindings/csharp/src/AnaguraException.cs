using System;

namespace Anagura
{
    public enum ErrorCode
    {
        /// <summary>Reversed, unreadable or past its limits, on any map.</summary>
        BadSetting = Native.BAD_SETTING,
        /// <summary>Cannot be met on this map, with any seed.</summary>
        DoesNotFit = Native.DOES_NOT_FIT,
        /// <summary>The step needs another before it, or would undo one.</summary>
        BadOrder = Native.BAD_ORDER,
        /// <summary>No layout that was tried could take the step.</summary>
        Unlucky = Native.UNLUCKY,
        /// <summary>Less was placed than was asked for.</summary>
        Shortfall = Native.SHORTFALL,
        /// <summary>The bytes are cut, damaged or from a newer release.</summary>
        BadSave = Native.BAD_SAVE,
        /// <summary>An index, a count or a constant is out of range.</summary>
        BadArgument = Native.BAD_ARGUMENT,
        /// <summary>The text holds a zero, or half of a surrogate pair.</summary>
        BadText = Native.BAD_UTF8,
        OutOfMemory = Native.OUT_OF_MEMORY,
    }

    /// <summary>What the library refuses, or cannot do.</summary>
    public sealed class AnaguraException : Exception
    {
        internal AnaguraException(int code, string message, string step = "", string setting = "")
            : base(message)
        {
            Code = (ErrorCode)code;
            Step = step;
            Setting = setting;
        }

        public ErrorCode Code { get; }

        /// <summary>"scatter", or empty.</summary>
        public string Step { get; }

        /// <summary>"width", or empty.</summary>
        public string Setting { get; }
    }
}
